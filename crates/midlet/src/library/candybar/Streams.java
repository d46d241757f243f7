package candybar;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import javax.microedition.io.Connector;
import javax.microedition.io.StreamConnection;

/** What connections with streams have in common: an access mode, and an end. */
abstract class Streams implements StreamConnection {
    private final int mode;
    private boolean closed;
    /** The connection and its open streams, any of which keeps it alive. */
    private int users = 1;

    Streams(int mode) {
        this.mode = mode;
    }

    public DataInputStream openDataInputStream() throws IOException {
        return new DataInputStream(openInputStream());
    }

    public DataOutputStream openDataOutputStream() throws IOException {
        return new DataOutputStream(openOutputStream());
    }

    public void close() throws IOException {
        if (!closed) {
            closed = true;
            release();
        }
    }

    /** Called once the connection and all its streams are closed. */
    void dispose() {}

    final void retain() {
        users++;
    }

    final void release() {
        if (--users == 0) {
            dispose();
        }
    }

    final boolean isClosed() {
        return closed;
    }

    final boolean allows(int access) {
        return (mode & access) != 0;
    }

    void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("the connection is closed");
        }
    }

    void checkOpenFor(int access) throws IOException {
        checkOpen();
        if (!allows(access)) {
            String use = access == Connector.READ ? "reading" : "writing";
            throw new IOException("the connection is not open for " + use);
        }
    }
}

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

    Streams(int mode) {
        this.mode = mode;
    }

    public DataInputStream openDataInputStream() throws IOException {
        return new DataInputStream(openInputStream());
    }

    public DataOutputStream openDataOutputStream() throws IOException {
        return new DataOutputStream(openOutputStream());
    }

    public void close() {
        closed = true;
    }

    void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("the connection is closed");
        }
    }

    void checkOpenFor(int access) throws IOException {
        checkOpen();
        if ((mode & access) == 0) {
            String use = access == Connector.READ ? "reading" : "writing";
            throw new IOException("the connection is not open for " + use);
        }
    }
}

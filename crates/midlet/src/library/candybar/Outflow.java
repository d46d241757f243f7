package candybar;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** A connection's output, which leaves in chunks. */
abstract class Outflow extends OutputStream {
    private static final int CHUNK = 64 * 1024;

    private final Streams connection;
    private final ByteArrayOutputStream gathered = new ByteArrayOutputStream();
    private boolean closed;

    Outflow(Streams connection) {
        this.connection = connection;
        connection.retain();
    }

    abstract void send(byte[] chunk) throws IOException;

    /** Called once, after the last chunk. */
    void end() throws IOException {}

    public void write(int value) throws IOException {
        makeRoom();
        gathered.write(value);
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        Inflow.checkRange(bytes, offset, length);
        while (length > 0) {
            int count = Math.min(length, makeRoom());
            gathered.write(bytes, offset, count);
            offset += count;
            length -= count;
        }
    }

    public void flush() throws IOException {
        checkOpen();
        drain();
    }

    public void close() throws IOException {
        if (!closed) {
            closed = true;
            try {
                drain();
                end();
            } finally {
                connection.release();
            }
        }
    }

    final boolean isClosed() {
        return closed;
    }

    /** Sends what has gathered. Threads take turns, so that chunks keep their order. */
    final synchronized void drain() throws IOException {
        if (gathered.size() > 0) {
            byte[] chunk = gathered.toByteArray();
            gathered.reset();
            send(chunk);
        }
    }

    private int makeRoom() throws IOException {
        checkOpen();
        if (gathered.size() >= CHUNK) {
            drain();
        }
        return CHUNK - gathered.size();
    }

    private void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("the stream is closed");
        }
    }
}

package candybar;

import java.io.IOException;
import java.io.OutputStream;

/** The body of a request: it takes bytes, and fails when they are to be sent. */
final class HttpBody extends OutputStream {
    private boolean closed;
    private boolean failed;

    public void write(int value) throws IOException {
        checkOpen();
    }

    public void flush() throws IOException {
        checkOpen();
        failed = true;
        throw Radio.noSignal();
    }

    /** Quiet after a failed flush, so that a game's finally block runs to its end. */
    public void close() throws IOException {
        boolean sends = !closed && !failed;
        closed = true;
        if (sends) {
            throw Radio.noSignal();
        }
    }

    private void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("the stream is closed");
        }
    }
}

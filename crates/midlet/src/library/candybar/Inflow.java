package candybar;

import java.io.IOException;
import java.io.InputStream;

/** A connection's input, which arrives in chunks. */
abstract class Inflow extends InputStream {
    private final Streams connection;
    private byte[] chunk = new byte[0];
    private int position;
    private boolean ended;
    private boolean closed;

    Inflow(Streams connection) {
        this.connection = connection;
        connection.retain();
    }

    /** Waits for the next bytes, which are none at the end. */
    abstract byte[] fetch() throws IOException;

    /** How many bytes are sure to follow those fetched. */
    abstract long promised();

    public int read() throws IOException {
        return fill() ? chunk[position++] & 0xff : -1;
    }

    /** Games ignore the count, so a read is short only if no more is promised. */
    public int read(byte[] target, int offset, int length) throws IOException {
        checkRange(target, offset, length);
        int done = 0;
        while (done < length && (done == 0 || promised() > 0) && fill()) {
            int count = Math.min(length - done, buffered());
            System.arraycopy(chunk, position, target, offset + done, count);
            position += count;
            done += count;
        }
        return done == 0 && length > 0 ? -1 : done;
    }

    public long skip(long count) throws IOException {
        long done = 0;
        while (done < count && fill()) {
            int step = (int) Math.min(count - done, buffered());
            position += step;
            done += step;
        }
        return done;
    }

    public int available() throws IOException {
        checkOpen();
        return (int) Math.min(buffered() + promised(), Integer.MAX_VALUE);
    }

    public void close() {
        if (!closed) {
            closed = true;
            connection.release();
        }
    }

    final boolean isClosed() {
        return closed;
    }

    final boolean expectsMore() {
        return !ended;
    }

    final int buffered() {
        return chunk.length - position;
    }

    /** Waits until there is a byte to read. False at the end. */
    final boolean fill() throws IOException {
        checkOpen();
        if (position == chunk.length && !ended) {
            chunk = fetch();
            position = 0;
            ended = chunk.length == 0;
        }
        return !ended;
    }

    final void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("the stream is closed");
        }
    }

    static void checkRange(byte[] bytes, int offset, int length) {
        if ((offset | length) < 0 || length > bytes.length - offset) {
            throw new IndexOutOfBoundsException();
        }
    }
}

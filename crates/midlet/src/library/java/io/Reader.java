package java.io;

/** A source of characters. */
public abstract class Reader {
    private static final int SKIP_CHUNK = 512;

    protected Object lock;

    protected Reader() {
        lock = this;
    }

    protected Reader(Object lock) {
        if (lock == null) {
            throw new NullPointerException();
        }
        this.lock = lock;
    }

    public int read() throws IOException {
        char[] one = new char[1];
        return read(one, 0, 1) < 0 ? -1 : one[0];
    }

    public int read(char[] target) throws IOException {
        return read(target, 0, target.length);
    }

    public abstract int read(char[] target, int offset, int length) throws IOException;

    public long skip(long count) throws IOException {
        if (count < 0) {
            throw new IllegalArgumentException("negative count");
        }
        char[] skipped = new char[(int) Math.min(count, SKIP_CHUNK)];
        long done = 0;
        while (done < count) {
            int length = read(skipped, 0, (int) Math.min(count - done, SKIP_CHUNK));
            if (length < 0) {
                break;
            }
            done += length;
        }
        return done;
    }

    public boolean ready() throws IOException {
        return false;
    }

    public boolean markSupported() {
        return false;
    }

    public void mark(int readLimit) throws IOException {
        throw new IOException("this reader has no mark");
    }

    public void reset() throws IOException {
        throw new IOException("this reader has no mark");
    }

    public abstract void close() throws IOException;
}

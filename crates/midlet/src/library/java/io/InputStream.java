package java.io;

/** A source of bytes. */
public abstract class InputStream {
    public InputStream() {}

    public abstract int read() throws IOException;

    public int read(byte[] target) throws IOException {
        return read(target, 0, target.length);
    }

    public int read(byte[] target, int offset, int length) throws IOException {
        Bounds.check(target.length, offset, length);
        int done = 0;
        try {
            while (done < length) {
                int value = read();
                if (value == -1) {
                    return done == 0 ? -1 : done;
                }
                target[offset + done++] = (byte) value;
            }
        } catch (IOException failure) {
            // After the first byte, a failure counts as the end of the stream.
            if (done == 0) {
                throw failure;
            }
        }
        return done;
    }

    public long skip(long count) throws IOException {
        long done = 0;
        while (done < count && read() != -1) {
            done++;
        }
        return done;
    }

    public int available() throws IOException {
        return 0;
    }

    public void close() throws IOException {}

    public void mark(int readLimit) {}

    public void reset() throws IOException {
        throw new IOException("this stream has no mark");
    }

    public boolean markSupported() {
        return false;
    }
}

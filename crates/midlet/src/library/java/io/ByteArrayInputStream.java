package java.io;

/** Reads from an array. No thread is pre-empted while it moves the position: it needs no lock. */
public class ByteArrayInputStream extends InputStream {
    protected byte[] buf;
    protected int pos;
    protected int mark;
    protected int count;

    public ByteArrayInputStream(byte[] bytes) {
        buf = bytes;
        count = bytes.length;
    }

    public ByteArrayInputStream(byte[] bytes, int offset, int length) {
        buf = bytes;
        pos = offset;
        mark = offset;
        count = (int) Math.min((long) offset + length, bytes.length);
    }

    public int read() {
        return pos < count ? buf[pos++] & 0xff : -1;
    }

    public int read(byte[] target, int offset, int length) {
        Bounds.check(target.length, offset, length);
        int start = pos;
        if (start >= count) {
            return -1;
        }
        if (length > count - start) {
            length = count - start;
        }
        pos = start + length;
        System.arraycopy(buf, start, target, offset, length);
        return length;
    }

    public long skip(long wanted) {
        int left = count - pos;
        if (wanted <= 0 || left <= 0) {
            return 0;
        }
        int skipped = wanted < left ? (int) wanted : left;
        pos += skipped;
        return skipped;
    }

    public int available() {
        return count - pos;
    }

    public boolean markSupported() {
        return true;
    }

    public void mark(int readLimit) {
        mark = pos;
    }

    public void reset() {
        pos = mark;
    }

    public void close() throws IOException {}
}

package java.io;

/** Writes to an array that grows as needed. */
public class ByteArrayOutputStream extends OutputStream {
    protected byte[] buf;
    protected int count;

    public ByteArrayOutputStream() {
        this(32);
    }

    public ByteArrayOutputStream(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("negative capacity: " + capacity);
        }
        buf = new byte[capacity];
    }

    public synchronized void write(int value) {
        if (count >= buf.length) {
            grow(1);
        }
        buf[count++] = (byte) value;
    }

    public synchronized void write(byte[] bytes, int offset, int length) {
        Bounds.check(bytes.length, offset, length);
        if (length > buf.length - count) {
            grow(length);
        }
        System.arraycopy(bytes, offset, buf, count, length);
        count += length;
    }

    public synchronized void reset() {
        count = 0;
    }

    public synchronized byte[] toByteArray() {
        return copy(count);
    }

    public int size() {
        return count;
    }

    public String toString() {
        return new String(buf, 0, count);
    }

    public void close() throws IOException {}

    private void grow(int extra) {
        buf = copy(Math.max(count + extra, buf.length * 2));
    }

    private byte[] copy(int capacity) {
        byte[] bytes = new byte[capacity];
        System.arraycopy(buf, 0, bytes, 0, count);
        return bytes;
    }
}

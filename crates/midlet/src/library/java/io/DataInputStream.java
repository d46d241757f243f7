package java.io;

/** Reads primitive values from a stream, and straight from the array of one in memory. */
public class DataInputStream extends InputStream implements DataInput {
    private static final ByteArrayInputStream EMPTY = new ByteArrayInputStream(new byte[0]);

    protected InputStream in;

    /** The same as `in` if no subclass can tell that its array is read directly; else empty. */
    private final ByteArrayInputStream memory;

    public DataInputStream(InputStream in) {
        this.in = in;
        boolean isPlain = in != null
                && in.getClass() == ByteArrayInputStream.class
                && getClass() == DataInputStream.class;
        memory = isPlain ? (ByteArrayInputStream) in : EMPTY;
    }

    public int read() throws IOException {
        return in.read();
    }

    public final int read(byte[] target) throws IOException {
        return in.read(target, 0, target.length);
    }

    public final int read(byte[] target, int offset, int length) throws IOException {
        return in.read(target, offset, length);
    }

    public final void readFully(byte[] target) throws IOException {
        readFully(target, 0, target.length);
    }

    public final void readFully(byte[] target, int offset, int length) throws IOException {
        Bounds.check(target.length, offset, length);
        while (length > 0) {
            int count = in.read(target, offset, length);
            if (count < 0) {
                throw new EOFException();
            }
            offset += count;
            length -= count;
        }
    }

    public final int skipBytes(int count) throws IOException {
        int done = 0;
        while (done < count) {
            long skipped = in.skip(count - done);
            if (skipped <= 0) {
                break;
            }
            done += skipped;
        }
        return done;
    }

    public final boolean readBoolean() throws IOException {
        return readByte() != 0;
    }

    public final byte readByte() throws IOException {
        ByteArrayInputStream source = memory;
        int at = source.pos;
        if (at < source.count) {
            source.pos = at + 1;
            return source.buf[at];
        }
        int value = read();
        if (value < 0) {
            throw new EOFException();
        }
        return (byte) value;
    }

    public final int readUnsignedByte() throws IOException {
        return readByte() & 0xff;
    }

    public final short readShort() throws IOException {
        ByteArrayInputStream source = memory;
        int at = source.pos;
        if (source.count - at < 2) {
            return (short) (readByte() << 8 | readByte() & 0xff);
        }
        source.pos = at + 2;
        byte[] bytes = source.buf;
        return (short) (bytes[at] << 8 | bytes[at + 1] & 0xff);
    }

    public final int readUnsignedShort() throws IOException {
        return readShort() & 0xffff;
    }

    public final char readChar() throws IOException {
        return (char) readShort();
    }

    public final int readInt() throws IOException {
        ByteArrayInputStream source = memory;
        int at = source.pos;
        if (source.count - at < 4) {
            return readShort() << 16 | readShort() & 0xffff;
        }
        source.pos = at + 4;
        byte[] bytes = source.buf;
        return bytes[at] << 24
                | (bytes[at + 1] & 0xff) << 16
                | (bytes[at + 2] & 0xff) << 8
                | bytes[at + 3] & 0xff;
    }

    public final long readLong() throws IOException {
        return (long) readInt() << 32 | readInt() & 0xffffffffL;
    }

    public final float readFloat() throws IOException {
        return Float.intBitsToFloat(readInt());
    }

    public final double readDouble() throws IOException {
        return Double.longBitsToDouble(readLong());
    }

    public final String readUTF() throws IOException {
        int length = readShort() & 0xffff;
        ByteArrayInputStream source = memory;
        int at = source.pos;
        if (source.count - at < length) {
            return readText(this, length);
        }
        source.pos = at + length;
        return decode(source.buf, at, length);
    }

    public static final String readUTF(DataInput in) throws IOException {
        return readText(in, in.readUnsignedShort());
    }

    public long skip(long count) throws IOException {
        return in.skip(count);
    }

    public int available() throws IOException {
        return in.available();
    }

    public void close() throws IOException {
        in.close();
    }

    public void mark(int readLimit) {
        in.mark(readLimit);
    }

    public void reset() throws IOException {
        in.reset();
    }

    public boolean markSupported() {
        return in.markSupported();
    }

    private static String readText(DataInput in, int length) throws IOException {
        byte[] bytes = new byte[length];
        in.readFully(bytes, 0, length);
        return decode(bytes, 0, length);
    }

    private static native String decode(byte[] bytes, int offset, int length)
            throws UTFDataFormatException;
}

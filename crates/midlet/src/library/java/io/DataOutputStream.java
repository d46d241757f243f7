package java.io;

/** Writes primitive values to a stream, and straight to the array of one in memory. */
public class DataOutputStream extends OutputStream implements DataOutput {
    private static final ByteArrayOutputStream FULL = new ByteArrayOutputStream(0);

    protected OutputStream out;

    /** The same as `out` if no subclass can tell that its array is written directly; else full. */
    private final ByteArrayOutputStream memory;

    public DataOutputStream(OutputStream out) {
        this.out = out;
        boolean isPlain = out != null
                && out.getClass() == ByteArrayOutputStream.class
                && getClass() == DataOutputStream.class;
        memory = isPlain ? (ByteArrayOutputStream) out : FULL;
    }

    public void write(int value) throws IOException {
        ByteArrayOutputStream sink = memory;
        if (sink.count < sink.buf.length) {
            sink.buf[sink.count++] = (byte) value;
        } else {
            out.write(value);
        }
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
    }

    public void flush() throws IOException {
        out.flush();
    }

    public void close() throws IOException {
        try {
            flush();
        } finally {
            out.close();
        }
    }

    public final void writeBoolean(boolean value) throws IOException {
        write(value ? 1 : 0);
    }

    public final void writeByte(int value) throws IOException {
        write(value);
    }

    public final void writeShort(int value) throws IOException {
        write(value >> 8 & 0xff);
        write(value & 0xff);
    }

    public final void writeChar(int value) throws IOException {
        writeShort(value);
    }

    public final void writeInt(int value) throws IOException {
        ByteArrayOutputStream sink = memory;
        byte[] bytes = sink.buf;
        int at = sink.count;
        if (bytes.length - at < 4) {
            writeShort(value >> 16);
            writeShort(value);
            return;
        }
        bytes[at] = (byte) (value >> 24);
        bytes[at + 1] = (byte) (value >> 16);
        bytes[at + 2] = (byte) (value >> 8);
        bytes[at + 3] = (byte) value;
        sink.count = at + 4;
    }

    public final void writeLong(long value) throws IOException {
        writeInt((int) (value >> 32));
        writeInt((int) value);
    }

    public final void writeFloat(float value) throws IOException {
        writeInt(Float.floatToIntBits(value));
    }

    public final void writeDouble(double value) throws IOException {
        writeLong(Double.doubleToLongBits(value));
    }

    public final void writeChars(String text) throws IOException {
        for (int i = 0; i < text.length(); i++) {
            writeShort(text.charAt(i));
        }
    }

    public final void writeUTF(String text) throws IOException {
        byte[] bytes = encode(text);
        write(bytes, 0, bytes.length);
    }

    /** The length, then the text. */
    private static native byte[] encode(String text) throws UTFDataFormatException;
}

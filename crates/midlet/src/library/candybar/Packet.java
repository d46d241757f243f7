package candybar;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Datagram;

/** A datagram: part of an array, with one position for reading and writing. */
final class Packet extends DataInputStream implements Datagram {
    private byte[] data;
    private int offset;
    private int length;
    private int position;
    private String address;

    private final DataOutputStream out = new DataOutputStream(new OutputStream() {
        public void write(int value) throws IOException {
            if (offset + position >= data.length) {
                throw new IOException("the datagram is full");
            }
            data[offset + position++] = (byte) value;
            length = position;
        }
    });

    Packet() {
        super(null);
        in = new InputStream() {
            public int read() {
                return position < length ? data[offset + position++] & 0xff : -1;
            }
        };
    }

    /** A URL in the one form in which addresses are compared. */
    static String addressOf(String text) {
        Url url = new Url(text).withHost();
        if (!url.scheme.equals("datagram") || url.port == Url.NO_PORT) {
            throw new IllegalArgumentException("not a datagram's address: " + text);
        }
        return "datagram://" + url.host + ':' + url.port;
    }

    public String getAddress() {
        return address;
    }

    public byte[] getData() {
        return data;
    }

    public int getLength() {
        return length;
    }

    public int getOffset() {
        return offset;
    }

    public void setAddress(String address) {
        this.address = addressOf(address);
    }

    public void setAddress(Datagram reference) {
        setAddress(reference.getAddress());
    }

    public void setLength(int length) {
        checkPart(data, offset, length);
        this.length = length;
    }

    public void setData(byte[] data, int offset, int length) {
        checkPart(data, offset, length);
        this.data = data;
        this.offset = offset;
        this.length = length;
        position = 0;
    }

    public void reset() {
        setData(data, 0, 0);
    }

    public void write(int value) throws IOException {
        out.write(value);
    }

    public void write(byte[] bytes) throws IOException {
        out.write(bytes);
    }

    public void write(byte[] bytes, int start, int count) throws IOException {
        out.write(bytes, start, count);
    }

    public void writeBoolean(boolean value) throws IOException {
        out.writeBoolean(value);
    }

    public void writeByte(int value) throws IOException {
        out.writeByte(value);
    }

    public void writeShort(int value) throws IOException {
        out.writeShort(value);
    }

    public void writeChar(int value) throws IOException {
        out.writeChar(value);
    }

    public void writeInt(int value) throws IOException {
        out.writeInt(value);
    }

    public void writeLong(long value) throws IOException {
        out.writeLong(value);
    }

    public void writeFloat(float value) throws IOException {
        out.writeFloat(value);
    }

    public void writeDouble(double value) throws IOException {
        out.writeDouble(value);
    }

    public void writeChars(String text) throws IOException {
        out.writeChars(text);
    }

    public void writeUTF(String text) throws IOException {
        out.writeUTF(text);
    }

    private static void checkPart(byte[] data, int offset, int length) {
        if (data == null || (offset | length) < 0 || length > data.length - offset) {
            throw new IllegalArgumentException("not a part of the buffer");
        }
    }
}

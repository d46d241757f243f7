import java.io.*;

/** Byte streams and data streams, both over memory and over a program's own stream. */
public class Streams extends Cases {
    /** Has only the method that it must, so that the inherited ones do the rest. */
    static class Trickle extends InputStream {
        final InputStream source;

        Trickle(byte[] bytes) {
            source = new ByteArrayInputStream(bytes);
        }

        public int read() throws IOException {
            return source.read();
        }
    }

    /** Its array must not be read behind its back. */
    static class Scrambled extends ByteArrayInputStream {
        Scrambled(byte[] bytes) {
            super(bytes);
        }

        public int read() {
            return super.read() ^ 1;
        }
    }

    static class Failing extends OutputStream {
        public void write(int value) throws IOException {
            throw new IOException();
        }
    }

    public static void main(String[] args) throws IOException {
        ByteArrayOutputStream memory = new ByteArrayOutputStream(1);
        for (int i = 0; i < 3; i++) {
            memory.reset();
            writeAll(new DataOutputStream(i < 2 ? (OutputStream) memory : new PrintStream(memory)));
            Say.line(memory.size() + " " + Say.hex(memory.toByteArray()));
        }
        byte[] bytes = memory.toByteArray();
        Say.line(readAll(new Trickle(bytes)));
        for (int length = 0; length <= bytes.length; length++) {
            Say.line(readAll(new ByteArrayInputStream(bytes, 0, length)));
        }
        new Streams().printAll();
    }

    static void writeAll(DataOutputStream out) throws IOException {
        out.writeBoolean(true);
        out.writeByte(-2);
        out.write(0x1fe);
        out.writeShort(-3);
        out.writeShort(0x1fffd);
        out.writeChar('\u4e2d');
        out.writeInt(0x80c0e0f0);
        out.writeLong(0x0123456789abcdefL);
        out.writeFloat(-1.5f);
        out.writeDouble(Double.NaN);
        out.writeUTF("a\0\u00e9\u4e2d\ud800");
        out.writeChars("hi");
        out.flush();
    }

    static Object readAll(InputStream source) throws IOException {
        DataInputStream in = new DataInputStream(source);
        StringBuffer row = new StringBuffer();
        try {
            row.append(in.readBoolean()).append(in.readByte()).append(in.readUnsignedByte());
            row.append(in.readShort()).append(in.readUnsignedShort()).append(in.readChar());
            row.append(in.readInt()).append(in.readLong()).append(in.readFloat());
            row.append(in.readDouble()).append(in.readUTF()).append(in.skipBytes(9));
        } catch (EOFException ended) {
            row.append(" ended");
        }
        return row.append(' ').append(source.read());
    }

    static String readUtf(String hex) throws IOException {
        return new DataInputStream(new ByteArrayInputStream(Say.bytes(hex))).readUTF();
    }

    Object run(int index) throws IOException {
        byte[] bytes = {1, 2, 3, 4, -5};
        byte[] target = new byte[4];
        InputStream part = new ByteArrayInputStream(bytes, 1, 100);
        InputStream trickle = new Trickle(bytes);
        ByteArrayOutputStream memory = new ByteArrayOutputStream();
        PrintStream printer = new PrintStream(memory);
        switch (index) {
            case 0: return "" + part.available() + part.skip(-1) + part.skip(1L << 40);
            case 1: part.read(); part.reset(); return part.read(target, 1, 3) + Say.hex(target);
            case 2: part.skip(3); part.mark(0); part.read(); part.reset(); return "" + part.read();
            case 3: return part.read(target) + " " + part.read(target) + part.markSupported();
            case 4: return "" + part.read(target, 2, 3);
            case 5: return "" + part.read(target, 1, 0x7fffffff);
            case 6: return "" + part.read(null, 0, 0);
            case 7: return trickle.read(target) + " " + trickle.read(target) + trickle.read(target);
            case 8: return trickle.skip(9) + " " + trickle.available() + trickle.read(target, 0, 0);
            case 9: trickle.reset(); return "reset";
            case 10: return "" + new DataInputStream(new Scrambled(bytes)).readUnsignedByte();
            case 11: new DataInputStream(part).readFully(bytes); return "filled";
            case 12: return "" + new DataInputStream(null).readInt();
            case 13:
                DataInputStream shared = new DataInputStream(part);
                return shared.readByte() + " " + part.read() + " " + shared.readShort();
            case 14: return readUtf("0000") + readUtf("000300c181");
            case 15: return readUtf("000180");
            case 16: return readUtf("0002e4b8");
            case 17: return readUtf("0004f09f8eae");
            case 18: new DataOutputStream(memory).writeUTF(new String(new char[32768])); return "";
            case 19: memory.write(bytes, 3, 2); memory.close(); memory.write(65); return memory;
            case 20: memory.write(bytes, 3, 3); return memory;
            case 21: return new ByteArrayOutputStream(-1);
            case 22:
                printer.print(1.5f);
                printer.print(new char[] {'\u00e9', '\u4e2d'});
                printer.print((String) null);
                printer.print(1L << 40);
                return memory + " " + printer.checkError();
            case 23: printer.close(); printer.print('x'); return memory + "" + printer.checkError();
            case 24:
                printer = new PrintStream(new Failing());
                printer.println();
                return "" + printer.checkError();
            default: return END;
        }
    }
}

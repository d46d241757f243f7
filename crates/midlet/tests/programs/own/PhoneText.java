import java.io.*;

/** Where phones differ from desktop Java in text, streams and resources. */
public class PhoneText {
    public static void main(String[] args) throws IOException {
        System.out.println("the console takes any text: Жук 中文");
        aReaderForEachLine("UTF-8");
        aReaderForEachLine("GBK");
        aReaderForEachLine("UTF-16LE");

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new OutputStreamWriter(bytes).write("written without a flush");
        System.out.println(bytes);

        DataInputStream decrypting = new DataInputStream(new ByteArrayInputStream(new byte[2])) {
            public int read() throws IOException {
                return super.read() ^ 1;
            }
        };
        System.out.println("read through the subclass: " + decrypting.readShort());

        Reader reader = new InputStreamReader(new ByteArrayInputStream("abc".getBytes()));
        reader.read();
        reader.mark(2);
        reader.skip(2);
        reader.reset();
        System.out.println("back at the mark: " + (char) reader.read());

        InputStream resource = "".getClass().getResourceAsStream("Abroad.out");
        int size = resource.available();
        System.out.println("one read takes all: " + (resource.read(new byte[size + 1]) == size));
        System.out.println("no name: " + PhoneText.class.getResourceAsStream(null));

        System.out.println("case keeps the length: " + "straße".toUpperCase());
        try {
            Integer.parseInt("+1");
        } catch (NumberFormatException refused) {
            System.out.println(refused);
        }
        for (int i = 0; i < 2; i++) {
            try {
                StringBuffer buffer = new StringBuffer();
                buffer = i == 0 ? buffer.insert(1, 'x') : buffer.append(new char[1], -2, 1);
            } catch (IndexOutOfBoundsException refused) {
                System.out.println(refused);
            }
        }
        byte[] bigEndian = "a".getBytes("UTF-16");
        int last = new String(bigEndian, "UnicodeLittle").charAt(1);
        System.out.println("little-endian whatever the mark: " + Integer.toHexString(last));
        try {
            System.exit(0);
        } catch (SecurityException refused) {
            System.out.println(refused);
        }
    }

    static void aReaderForEachLine(String encoding) throws IOException {
        InputStream in = new ByteArrayInputStream("第一\nb中\n末".getBytes(encoding));
        Reader first = new InputStreamReader(in, encoding);
        for (int ch = first.read(); ch != '\n'; ch = first.read()) {
            System.out.print((char) ch);
        }
        char[] second = new char[3];
        new InputStreamReader(in, encoding).read(second);
        int third = new InputStreamReader(in, encoding).read();
        System.out.println("|" + new String(second).trim() + "|" + (char) third);
    }
}

import java.io.*;

/** Each encoding, through strings, readers and writers. */
public class Charsets extends Cases {
    static final String WORLD = "a\u00e9\u0416\u4e2d\ud83c\udfae\0z";
    static final String[][] SAMPLES = {
        {"ISO-8859-1", "a\u0080\u00ff\u20ac\ud83c\udfae"}, {"iso8859_1", "\u009f"},
        {"US-ASCII", "a\u00e9"}, {"UTF-8", WORLD}, {"utf8", "lone \ud800 half"},
        {"UTF-16", WORLD}, {"UTF-16BE", WORLD}, {"UTF-16LE", WORLD}, {"UnicodeLittle", WORLD},
        {"GBK", "a\u4e2d\u570b\u0e01"}, {"GB2312", "\u534e\u5bb9\u9053"},
        {"Big5", "\u83ef\u5bb9\u9053!"}, {"Shift_JIS", "\u30b2\u30fc\u30e0\uff71a"},
        {"windows-1250", "\u0141\u00f3d\u017a"}, {"Cp1251", "\u0416\u0443\u043a\u4e2d"},
        {"windows-1252", "\u20ac\u2026"}, {"windows-1258", "\u0111\u01b0"}, {"KOI8-R", "\u0416"},
        {"ISO-8859-2", "\u0141"}, {"ISO-8859-5", "\u0416"}, {"ISO8859_15", "\u20ac"},
    };

    public static void main(String[] args) throws IOException {
        for (int i = 0; i < SAMPLES.length; i++) {
            String name = SAMPLES[i][0];
            String text = SAMPLES[i][1];
            byte[] bytes = text.getBytes(name);
            Say.line(name + " " + Say.hex(bytes) + " " + new String(bytes, name));
            Say.line(write(text, name));
            for (int chunk = 0; chunk < 4; chunk++) {
                Say.line(read(bytes, name, chunk));
            }
        }
        new Charsets().printAll();
    }

    static String write(String text, String name) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Writer writer = new OutputStreamWriter(bytes, name);
        for (int i = 0; i < text.length(); i++) {
            writer.write(text.charAt(i));
        }
        writer.write(text);
        writer.write(text.toCharArray(), 0, 1);
        writer.close();
        return Say.hex(bytes.toByteArray());
    }

    /** Reads so many characters at a time, or with read() for none. */
    static String read(byte[] bytes, String name, int chunk) throws IOException {
        Reader reader = new InputStreamReader(new ByteArrayInputStream(bytes), name);
        StringBuffer text = new StringBuffer();
        char[] chars = new char[chunk + 1];
        while (true) {
            int result = chunk == 0 ? reader.read() : reader.read(chars, 1, chunk);
            if (result < 0) {
                return text.toString();
            }
            text.append(chunk == 0 ? "" + (char) result : new String(chars, 1, result));
        }
    }

    static String decode(String hex, String name) throws IOException {
        byte[] bytes = Say.bytes(hex);
        return new String(bytes, name) + " " + read(bytes, name, 0) + " " + read(bytes, name, 9);
    }

    Object run(int index) throws IOException {
        byte[] bytes = Say.bytes("61e980ff");
        Reader reader = new InputStreamReader(new ByteArrayInputStream(bytes));
        switch (index) {
            case 0: return new String(bytes) + Say.hex(new String(bytes, 1, 2).getBytes());
            case 1: return new String(bytes, 3, 2);
            case 2: return new String(bytes, "no such thing");
            case 3: return "".getBytes("");
            case 4: return "".getBytes((String) null);
            case 5: return new OutputStreamWriter(new ByteArrayOutputStream(), "UTF-9");
            case 6: return decode("61ff62e4b8", "UTF-8");
            case 7: return decode("e461c3a9", "UTF-8");
            case 8: return decode("efbbbf61", "UTF-8");
            case 9: return decode("fffe6100fffe", "UTF-16");
            case 10: return decode("006100", "UTF-16");
            case 11: return decode("feff0061", "UTF-16BE");
            case 12: return decode("61e9", "ASCII") + Say.hex("".getBytes("UTF-16"));
            case 13: return reader.ready() + " " + reader.skip(3) + " " + reader.read();
            case 14: return reader.skip(9) + " " + reader.ready() + reader.read(new char[1], 0, 0);
            case 15: return "" + reader.skip(-1);
            case 16: return "" + reader.read(new char[2], 1, 2);
            case 17: reader.close(); reader.close(); return "" + reader.read();
            case 18:
                String text = WORLD;
                while (text.length() < 3000) {
                    text += text;
                }
                return "" + read(text.getBytes("UTF-8"), "UTF-8", 2500).equals(text);
            default: return END;
        }
    }
}

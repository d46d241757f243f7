package candybar;

import java.io.UnsupportedEncodingException;

/** The character encoding of one text: UTF-16 changes once its byte-order mark has passed. */
public final class Charset {
    private static final int LATIN_1 = 0;
    private static final int DEFAULT = findDefault();

    /** A row of the table in charset.rs. */
    private int id;

    /** The phone's default encoding. */
    public Charset() {
        id = DEFAULT;
    }

    public Charset(String name) throws UnsupportedEncodingException {
        id = find(name);
        if (id < 0) {
            throw new UnsupportedEncodingException(name);
        }
    }

    /** Gives null if the bytes end inside a character, unless they are the last. */
    public native String decode(byte[] bytes, int offset, int length, boolean last);

    public native byte[] encode(String text);

    /** A byte below this is, by itself, the character with the same code. */
    public native int plainLimit();

    private static int findDefault() {
        String name = System.getProperty("microedition.encoding");
        int id = name == null ? -1 : find(name);
        return id < 0 ? LATIN_1 : id;
    }

    private static native int find(String name);
}

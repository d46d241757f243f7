package java.lang;

/** A byte as an object, and as text. */
public final class Byte {
    public static final byte MIN_VALUE = -128;
    public static final byte MAX_VALUE = 127;

    private static final Byte[] BOXES = new Byte[256];

    private final byte value;

    public Byte(byte value) {
        this.value = value;
    }

    /** Not in CLDC: compilers call it to box. */
    public static Byte valueOf(byte value) {
        int index = value + 128;
        if (BOXES[index] == null) {
            BOXES[index] = new Byte(value);
        }
        return BOXES[index];
    }

    public static byte parseByte(String text) throws NumberFormatException {
        return parseByte(text, 10);
    }

    public static native byte parseByte(String text, int radix) throws NumberFormatException;

    public byte byteValue() {
        return value;
    }

    public String toString() {
        return Long.toString(value, 10);
    }

    public int hashCode() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Byte && ((Byte) other).value == value;
    }
}

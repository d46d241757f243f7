package java.lang;

/** A short as an object, and as text. */
public final class Short {
    public static final short MIN_VALUE = -32768;
    public static final short MAX_VALUE = 32767;

    private static final Short[] BOXES = new Short[256];

    private final short value;

    public Short(short value) {
        this.value = value;
    }

    /** Not in CLDC: compilers call it to box. */
    public static Short valueOf(short value) {
        if (value != (byte) value) {
            return new Short(value);
        }
        int index = value + 128;
        if (BOXES[index] == null) {
            BOXES[index] = new Short(value);
        }
        return BOXES[index];
    }

    public static short parseShort(String text) throws NumberFormatException {
        return parseShort(text, 10);
    }

    public static native short parseShort(String text, int radix) throws NumberFormatException;

    public short shortValue() {
        return value;
    }

    public String toString() {
        return Long.toString(value, 10);
    }

    public int hashCode() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Short && ((Short) other).value == value;
    }
}

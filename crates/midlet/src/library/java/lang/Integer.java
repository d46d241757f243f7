package java.lang;

/** An int as an object, and as text. */
public final class Integer {
    public static final int MIN_VALUE = 0x80000000;
    public static final int MAX_VALUE = 0x7fffffff;

    private static final Integer[] BOXES = new Integer[256];

    private final int value;

    public Integer(int value) {
        this.value = value;
    }

    /** Not in CLDC: compilers call it to box. */
    public static Integer valueOf(int value) {
        if (value != (byte) value) {
            return new Integer(value);
        }
        int index = value + 128;
        if (BOXES[index] == null) {
            BOXES[index] = new Integer(value);
        }
        return BOXES[index];
    }

    public static int parseInt(String text) throws NumberFormatException {
        return parseInt(text, 10);
    }

    public static native int parseInt(String text, int radix) throws NumberFormatException;

    public static Integer valueOf(String text) throws NumberFormatException {
        return new Integer(parseInt(text, 10));
    }

    public static Integer valueOf(String text, int radix) throws NumberFormatException {
        return new Integer(parseInt(text, radix));
    }

    public static String toString(int value) {
        return Long.toString(value, 10);
    }

    public static String toString(int value, int radix) {
        return Long.toString(value, radix);
    }

    public static String toHexString(int value) {
        return Long.toString(value & 0xffffffffL, 16);
    }

    public static String toOctalString(int value) {
        return Long.toString(value & 0xffffffffL, 8);
    }

    public static String toBinaryString(int value) {
        return Long.toString(value & 0xffffffffL, 2);
    }

    public byte byteValue() {
        return (byte) value;
    }

    public short shortValue() {
        return (short) value;
    }

    public int intValue() {
        return value;
    }

    public long longValue() {
        return value;
    }

    public float floatValue() {
        return value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return Long.toString(value, 10);
    }

    public int hashCode() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Integer && ((Integer) other).value == value;
    }
}

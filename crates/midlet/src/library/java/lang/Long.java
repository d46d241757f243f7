package java.lang;

/** A long as an object, and as text. */
public final class Long {
    public static final long MIN_VALUE = 0x8000000000000000L;
    public static final long MAX_VALUE = 0x7fffffffffffffffL;

    private static final Long[] BOXES = new Long[256];

    private final long value;

    public Long(long value) {
        this.value = value;
    }

    /** Not in CLDC: compilers call it to box. */
    public static Long valueOf(long value) {
        if (value != (byte) value) {
            return new Long(value);
        }
        int index = (int) value + 128;
        if (BOXES[index] == null) {
            BOXES[index] = new Long(value);
        }
        return BOXES[index];
    }

    public static long parseLong(String text) throws NumberFormatException {
        return parseLong(text, 10);
    }

    public static native long parseLong(String text, int radix) throws NumberFormatException;

    public static String toString(long value) {
        return toString(value, 10);
    }

    public static native String toString(long value, int radix);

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
        return (int) (value ^ value >>> 32);
    }

    public boolean equals(Object other) {
        return other instanceof Long && ((Long) other).value == value;
    }
}

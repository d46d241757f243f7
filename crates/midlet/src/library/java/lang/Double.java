package java.lang;

/** A double as an object, as text and as bits. */
public final class Double {
    public static final double POSITIVE_INFINITY = 1.0 / 0;
    public static final double NEGATIVE_INFINITY = -1.0 / 0;
    public static final double NaN = 0.0 / 0;
    public static final double MAX_VALUE = 0x1.fffffffffffffp1023;
    public static final double MIN_VALUE = 0x1p-1074;

    private final double value;

    public Double(double value) {
        this.value = value;
    }

    /** Not in CLDC: compilers call it to box. */
    public static Double valueOf(double value) {
        return new Double(value);
    }

    public static Double valueOf(String text) throws NumberFormatException {
        return new Double(parseDouble(text));
    }

    public static native double parseDouble(String text) throws NumberFormatException;

    public static native String toString(double value);

    public static native long doubleToLongBits(double value);

    public static native double longBitsToDouble(long bits);

    public static boolean isNaN(double value) {
        return value != value;
    }

    public static boolean isInfinite(double value) {
        return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY;
    }

    public boolean isNaN() {
        return isNaN(value);
    }

    public boolean isInfinite() {
        return isInfinite(value);
    }

    public byte byteValue() {
        return (byte) value;
    }

    public short shortValue() {
        return (short) value;
    }

    public int intValue() {
        return (int) value;
    }

    public long longValue() {
        return (long) value;
    }

    public float floatValue() {
        return (float) value;
    }

    public double doubleValue() {
        return value;
    }

    public String toString() {
        return toString(value);
    }

    public int hashCode() {
        long bits = doubleToLongBits(value);
        return (int) (bits ^ bits >>> 32);
    }

    public boolean equals(Object other) {
        return other instanceof Double
                && doubleToLongBits(((Double) other).value) == doubleToLongBits(value);
    }
}

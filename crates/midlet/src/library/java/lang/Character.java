package java.lang;

/** A char as an object, and what kind of character it is. */
public final class Character {
    public static final int MIN_RADIX = 2;
    public static final int MAX_RADIX = 36;
    public static final char MIN_VALUE = 0;
    public static final char MAX_VALUE = 0xffff;

    private static final Character[] BOXES = new Character[128];

    private final char value;

    public Character(char value) {
        this.value = value;
    }

    /** Not in CLDC: compilers call it to box. */
    public static Character valueOf(char value) {
        if (value >= BOXES.length) {
            return new Character(value);
        }
        if (BOXES[value] == null) {
            BOXES[value] = new Character(value);
        }
        return BOXES[value];
    }

    public char charValue() {
        return value;
    }

    public int hashCode() {
        return value;
    }

    public boolean equals(Object other) {
        return other instanceof Character && ((Character) other).value == value;
    }

    public String toString() {
        return String.valueOf(value);
    }

    public static native boolean isLowerCase(char ch);

    public static native boolean isUpperCase(char ch);

    public static boolean isDigit(char ch) {
        return ch >= '0' && ch <= '9';
    }

    public static native char toLowerCase(char ch);

    public static native char toUpperCase(char ch);

    public static native int digit(char ch, int radix);
}

package javax.bluetooth;

/** The 128-bit name of a service or a protocol. */
public class UUID {
    /** What follows the 32 bits of a short one. */
    private static final String BASE = "00001000800000805F9B34FB";

    /** In upper case, with no leading zeros. */
    private final String digits;

    public UUID(long value) {
        // What is out of range has a sign or too many digits.
        this(Long.toString(value, 16), true);
    }

    public UUID(String value, boolean isShort) {
        if (value.length() == 0 || value.length() > (isShort ? 8 : 32)) {
            throw new IllegalArgumentException("not the length of a UUID: " + value);
        }
        if (!isHex(value)) {
            throw new NumberFormatException(value);
        }
        String whole = isShort ? value + BASE : value;
        int start = 0;
        while (start < whole.length() - 1 && whole.charAt(start) == '0') {
            start++;
        }
        digits = whole.substring(start).toUpperCase();
    }

    public String toString() {
        return digits;
    }

    public boolean equals(Object other) {
        return other instanceof UUID && digits.equals(((UUID) other).digits);
    }

    public int hashCode() {
        return digits.hashCode();
    }

    static boolean isHex(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.digit(text.charAt(i), 16) < 0) {
                return false;
            }
        }
        return true;
    }
}

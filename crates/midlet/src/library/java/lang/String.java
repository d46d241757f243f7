package java.lang;

import candybar.Charset;
import java.io.UnsupportedEncodingException;

/** Text that never changes. */
public final class String {
    /** Exactly the characters; the virtual machine reads and sets it too. */
    private final char[] value;

    /** Zero until it is first asked for. */
    private int hash;

    public String() {
        value = new char[0];
    }

    public String(String original) {
        value = original.value;
    }

    public String(char[] chars) {
        this(valueOf(chars));
    }

    public String(char[] chars, int offset, int count) {
        this(valueOf(chars, offset, count));
    }

    public String(byte[] bytes, int offset, int length, String encoding)
            throws UnsupportedEncodingException {
        this(new Charset(encoding).decode(bytes, offset, length, true));
    }

    public String(byte[] bytes, String encoding) throws UnsupportedEncodingException {
        this(bytes, 0, bytes.length, encoding);
    }

    public String(byte[] bytes, int offset, int length) {
        this(new Charset().decode(bytes, offset, length, true));
    }

    public String(byte[] bytes) {
        this(bytes, 0, bytes.length);
    }

    public String(StringBuffer buffer) {
        this(buffer.toString());
    }

    public int length() {
        return value.length;
    }

    public char charAt(int index) {
        // The array's own check is free, and a second one is not.
        try {
            return value[index];
        } catch (ArrayIndexOutOfBoundsException outside) {
            throw new StringIndexOutOfBoundsException(index);
        }
    }

    public native void getChars(int begin, int end, char[] target, int targetBegin);

    public byte[] getBytes(String encoding) throws UnsupportedEncodingException {
        return new Charset(encoding).encode(this);
    }

    public byte[] getBytes() {
        return new Charset().encode(this);
    }

    public native boolean equals(Object other);

    public boolean equalsIgnoreCase(String other) {
        return other != null
                && other.value.length == value.length
                && regionMatches(true, 0, other, 0, value.length);
    }

    public native int compareTo(String other);

    public native boolean regionMatches(
            boolean ignoreCase, int offset, String other, int otherOffset, int length);

    public boolean startsWith(String prefix, int offset) {
        return regionMatches(false, offset, prefix, 0, prefix.value.length);
    }

    public boolean startsWith(String prefix) {
        return regionMatches(false, 0, prefix, 0, prefix.value.length);
    }

    public boolean endsWith(String suffix) {
        int length = suffix.value.length;
        return regionMatches(false, value.length - length, suffix, 0, length);
    }

    public int hashCode() {
        if (hash == 0) {
            hash = computeHash();
        }
        return hash;
    }

    public int indexOf(int ch) {
        return indexOf(ch, 0);
    }

    public native int indexOf(int ch, int from);

    public int lastIndexOf(int ch) {
        return lastIndexOf(ch, value.length);
    }

    public native int lastIndexOf(int ch, int from);

    public int indexOf(String part) {
        return indexOf(part, 0);
    }

    public native int indexOf(String part, int from);

    public String substring(int begin) {
        return substring(begin, value.length);
    }

    public native String substring(int begin, int end);

    public native String concat(String tail);

    public native String replace(char from, char to);

    public native String toLowerCase();

    public native String toUpperCase();

    public native String trim();

    public String toString() {
        return this;
    }

    public native char[] toCharArray();

    public native String intern();

    public static String valueOf(Object object) {
        return object == null ? "null" : object.toString();
    }

    public static String valueOf(char[] chars) {
        return valueOf(chars, 0, chars.length);
    }

    public static native String valueOf(char[] chars, int offset, int count);

    public static String valueOf(boolean value) {
        return value ? "true" : "false";
    }

    public static native String valueOf(char value);

    public static String valueOf(int value) {
        return Long.toString(value, 10);
    }

    public static String valueOf(long value) {
        return Long.toString(value, 10);
    }

    public static String valueOf(float value) {
        return Float.toString(value);
    }

    public static String valueOf(double value) {
        return Double.toString(value);
    }

    private native int computeHash();
}

package java.lang;

/** Text that can be edited. No thread is pre-empted within an edit, so it needs no lock. */
public final class StringBuffer extends GrowingText {
    public StringBuffer() {
        value = new char[SPARE];
    }

    public StringBuffer(int capacity) {
        value = new char[capacity];
    }

    public StringBuffer(String text) {
        value = new char[text.length() + SPARE];
        append(text);
    }

    public int length() {
        return count;
    }

    public int capacity() {
        return value.length;
    }

    public native void ensureCapacity(int minimum);

    public native void setLength(int length);

    public char charAt(int index) {
        if (index < 0 || index >= count) {
            throw new StringIndexOutOfBoundsException(index);
        }
        return value[index];
    }

    public native void getChars(int begin, int end, char[] target, int targetBegin);

    public void setCharAt(int index, char ch) {
        if (index < 0 || index >= count) {
            throw new StringIndexOutOfBoundsException(index);
        }
        value[index] = ch;
    }

    public StringBuffer append(Object object) {
        return append(String.valueOf(object));
    }

    public native StringBuffer append(String text);

    public StringBuffer append(char[] chars) {
        return append(String.valueOf(chars));
    }

    public StringBuffer append(char[] chars, int offset, int length) {
        // Here and in inserting a char, phones throw the exception of arrays.
        if (length > chars.length - offset || offset < 0 || length < 0) {
            throw new ArrayIndexOutOfBoundsException(offset);
        }
        return append(String.valueOf(chars, offset, length));
    }

    public StringBuffer append(boolean flag) {
        return append(String.valueOf(flag));
    }

    public StringBuffer append(char ch) {
        int end = count;
        if (end >= value.length) {
            return append(String.valueOf(ch));
        }
        value[end] = ch;
        count = end + 1;
        return this;
    }

    public StringBuffer append(int number) {
        return append((long) number);
    }

    public native StringBuffer append(long number);

    public StringBuffer append(float number) {
        return append(Float.toString(number));
    }

    public StringBuffer append(double number) {
        return append(Double.toString(number));
    }

    public native StringBuffer delete(int start, int end);

    public StringBuffer deleteCharAt(int index) {
        if (index < 0 || index >= count) {
            throw new StringIndexOutOfBoundsException(index);
        }
        return delete(index, index + 1);
    }

    public StringBuffer insert(int offset, Object object) {
        return insert(offset, String.valueOf(object));
    }

    public native StringBuffer insert(int offset, String text);

    public StringBuffer insert(int offset, char[] chars) {
        return insert(offset, String.valueOf(chars));
    }

    public StringBuffer insert(int offset, boolean flag) {
        return insert(offset, String.valueOf(flag));
    }

    public StringBuffer insert(int offset, char ch) {
        if (offset < 0 || offset > count) {
            throw new ArrayIndexOutOfBoundsException(offset);
        }
        return insert(offset, String.valueOf(ch));
    }

    public StringBuffer insert(int offset, int number) {
        return insert(offset, String.valueOf(number));
    }

    public StringBuffer insert(int offset, long number) {
        return insert(offset, String.valueOf(number));
    }

    public StringBuffer insert(int offset, float number) {
        return insert(offset, String.valueOf(number));
    }

    public StringBuffer insert(int offset, double number) {
        return insert(offset, String.valueOf(number));
    }

    public native StringBuffer reverse();

    public native String toString();
}

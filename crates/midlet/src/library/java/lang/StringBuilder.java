package java.lang;

/** Not in CLDC: what a modern compiler turns the + of strings into. */
public final class StringBuilder extends GrowingText {
    public StringBuilder() {
        value = new char[SPARE];
    }

    public StringBuilder(String text) {
        value = new char[text.length() + SPARE];
        append(text);
    }

    public StringBuilder append(Object object) {
        return append(String.valueOf(object));
    }

    public native StringBuilder append(String text);

    public StringBuilder append(boolean flag) {
        return append(String.valueOf(flag));
    }

    public native StringBuilder append(char ch);

    public StringBuilder append(int number) {
        return append((long) number);
    }

    public native StringBuilder append(long number);

    public StringBuilder append(float number) {
        return append(Float.toString(number));
    }

    public StringBuilder append(double number) {
        return append(Double.toString(number));
    }

    public native String toString();
}

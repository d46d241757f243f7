package java.util;

/** Not in CLDC: a modern javac calls it to check the outer object of an inner one. */
public final class Objects {
    private Objects() {}

    public static Object requireNonNull(Object object) {
        if (object == null) {
            throw new NullPointerException();
        }
        return object;
    }
}

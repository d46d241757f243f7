package java.lang;

/** A class or its constructor is hidden from the caller. */
public class IllegalAccessException extends Exception {
    public IllegalAccessException() {}

    public IllegalAccessException(String message) {
        super(message);
    }
}

package java.lang;

/** The program may not do what it tried to. */
public class SecurityException extends RuntimeException {
    public SecurityException() {}

    public SecurityException(String message) {
        super(message);
    }
}

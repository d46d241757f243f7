package java.lang;

/** A failure that a program may want to handle. */
public class Exception extends Throwable {
    public Exception() {}

    public Exception(String message) {
        super(message);
    }
}

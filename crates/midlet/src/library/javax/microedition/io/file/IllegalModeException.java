package javax.microedition.io.file;

/** A file connection was not opened for this use. */
public class IllegalModeException extends RuntimeException {
    public IllegalModeException() {}

    public IllegalModeException(String message) {
        super(message);
    }
}

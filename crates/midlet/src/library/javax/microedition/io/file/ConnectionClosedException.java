package javax.microedition.io.file;

/** A file connection was used after it was closed. */
public class ConnectionClosedException extends RuntimeException {
    public ConnectionClosedException() {}

    public ConnectionClosedException(String message) {
        super(message);
    }
}

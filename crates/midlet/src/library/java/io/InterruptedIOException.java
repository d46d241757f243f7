package java.io;

/** A transfer was cut short. */
public class InterruptedIOException extends IOException {
    public int bytesTransferred;

    public InterruptedIOException() {}

    public InterruptedIOException(String message) {
        super(message);
    }
}

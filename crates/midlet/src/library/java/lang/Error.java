package java.lang;

/** A failure that a program is not expected to handle. */
public class Error extends Throwable {
    public Error() {}

    public Error(String message) {
        super(message);
    }
}

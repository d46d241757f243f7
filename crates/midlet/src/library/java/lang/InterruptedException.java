package java.lang;

/** Another thread cut a sleep or a wait short. */
public class InterruptedException extends Exception {
    public InterruptedException() {}

    public InterruptedException(String message) {
        super(message);
    }
}

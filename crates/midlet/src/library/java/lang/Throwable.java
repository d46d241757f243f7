package java.lang;

/** Anything that can be thrown: a message, and the calls that led to it. */
public class Throwable {
    // The virtual machine fills these itself in what it throws.
    private String message;
    private int[] trace;

    public Throwable() {
        captureTrace();
    }

    public Throwable(String message) {
        this.message = message;
        captureTrace();
    }

    public String getMessage() {
        return message;
    }

    public String toString() {
        String name = getClass().getName();
        String detail = getMessage();
        return detail == null ? name : name + ": " + detail;
    }

    public void printStackTrace() {
        System.err.println(toString() + formatTrace());
    }

    /** Not in CLDC: javac 1.4 calls it when a class literal fails to load. */
    public Throwable initCause(Throwable cause) {
        if (message == null && cause != null) {
            message = cause.toString();
        }
        return this;
    }

    private native void captureTrace();

    private native String formatTrace();
}

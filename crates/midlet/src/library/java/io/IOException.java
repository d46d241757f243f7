package java.io;

/** Input or output failed. */
public class IOException extends Exception {
    public IOException() {}

    public IOException(String message) {
        super(message);
    }
}

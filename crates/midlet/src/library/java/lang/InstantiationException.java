package java.lang;

/** A class cannot be instantiated by name. */
public class InstantiationException extends Exception {
    public InstantiationException() {}

    public InstantiationException(String message) {
        super(message);
    }
}

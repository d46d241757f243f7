package java.lang;

/** A class cannot be loaded, linked or initialized. */
public class LinkageError extends Error {
    public LinkageError() {}

    public LinkageError(String message) {
        super(message);
    }
}

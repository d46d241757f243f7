package candybar.support;

/** Stands in for java.lang.AssertionError. */
public class AssertionError extends Error {
    public AssertionError() {}

    public AssertionError(String message) {
        super(message);
    }
}

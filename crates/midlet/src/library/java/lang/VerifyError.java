package java.lang;

/** A method's bytecode makes no sense. */
public class VerifyError extends LinkageError {
    public VerifyError() {}

    public VerifyError(String message) {
        super(message);
    }
}

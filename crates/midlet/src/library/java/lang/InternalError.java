package java.lang;

/** The virtual machine found its own state to be wrong. */
public class InternalError extends VirtualMachineError {
    public InternalError() {}

    public InternalError(String message) {
        super(message);
    }
}

package javax.microedition.midlet;

/** A MIDlet's refusal to start or to be destroyed just now. */
public class MIDletStateChangeException extends Exception {
    public MIDletStateChangeException() {}

    public MIDletStateChangeException(String message) {
        super(message);
    }
}

package javax.microedition.rms;

/** The record store has been closed. */
public class RecordStoreNotOpenException extends RecordStoreException {
    public RecordStoreNotOpenException() {}

    public RecordStoreNotOpenException(String message) {
        super(message);
    }
}

package javax.microedition.rms;

/** The suite has no room for more records. */
public class RecordStoreFullException extends RecordStoreException {
    public RecordStoreFullException() {}

    public RecordStoreFullException(String message) {
        super(message);
    }
}

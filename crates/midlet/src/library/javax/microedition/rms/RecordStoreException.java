package javax.microedition.rms;

/** An operation on a record store failed. */
public class RecordStoreException extends Exception {
    public RecordStoreException() {}

    public RecordStoreException(String message) {
        super(message);
    }
}

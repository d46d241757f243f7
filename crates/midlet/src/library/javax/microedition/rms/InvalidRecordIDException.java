package javax.microedition.rms;

/** No record has the given id. */
public class InvalidRecordIDException extends RecordStoreException {
    public InvalidRecordIDException() {}

    public InvalidRecordIDException(String message) {
        super(message);
    }
}

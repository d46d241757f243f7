package javax.microedition.rms;

/** Hears of each change to a store's records, after it is made. */
public interface RecordListener {
    void recordAdded(RecordStore store, int id);

    void recordChanged(RecordStore store, int id);

    void recordDeleted(RecordStore store, int id);
}

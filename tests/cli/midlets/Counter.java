import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Counts its runs, and saves only as it is destroyed. */
public class Counter extends Base {
    private RecordStore runs;

    void start() throws RecordStoreException {
        runs = RecordStore.openRecordStore("runs", true, RecordStore.AUTHMODE_ANY, false);
        RecordStore.openRecordStore("secret", true);
        System.out.println("run " + runs.getNextRecordID());
    }

    protected void destroyApp(boolean unconditional) {
        try {
            runs.addRecord(null, 0, 0);
            System.out.println("saved");
        } catch (RecordStoreException e) {
            System.err.println(e);
        }
    }
}

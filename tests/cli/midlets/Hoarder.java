import javax.microedition.rms.RecordStore;

/** Adds a record to each of many stores, and prints how many records they had. */
public class Hoarder extends Base {
    void start() throws Exception {
        int records = 0;
        for (int i = 0; i < 40; i++) {
            RecordStore store = RecordStore.openRecordStore("slot " + i, true);
            records += store.getNumRecords();
            store.addRecord(new byte[i], 0, i);
        }
        System.out.println(records);
        notifyDestroyed();
    }
}

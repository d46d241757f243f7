import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Saves without end. Each change replaces the oldest record with the store's next version. */
public class Scribbler extends Base implements Runnable {
    private static final int RECORDS = 8;

    private RecordStore store;

    void start() throws RecordStoreException {
        store = RecordStore.openRecordStore("scribbles", true);
        System.out.println(store.getVersion());
        new Thread(this).start();
    }

    public void run() {
        byte[] data = new byte[64 * 1024];
        try {
            while (true) {
                int version = store.getVersion();
                data[0] = data[data.length - 1] = (byte) version;
                if (version < RECORDS) {
                    store.addRecord(data, 0, data.length);
                } else {
                    store.setRecord(version % RECORDS + 1, data, 0, data.length);
                }
            }
        } catch (RecordStoreException e) {
            System.err.println(e);
        }
    }
}

import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Tries what it can on the stores that Counter keeps in another suite. */
public class Neighbour extends Base {
    void start() throws RecordStoreException {
        RecordStore runs = RecordStore.openRecordStore("runs", "Acme", "Samples");
        System.out.println("sees " + runs.getNumRecords());
        try {
            runs.deleteRecord(1);
        } catch (SecurityException e) {
            System.out.println("cannot write");
        }
        try {
            RecordStore.openRecordStore("secret", "Acme", "Samples");
        } catch (SecurityException e) {
            System.out.println("cannot pry");
        }
        notifyDestroyed();
    }
}

import java.io.IOException;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.StringItem;
import javax.microedition.lcdui.TextField;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordComparator;
import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** Does the job that the attribute Task names, at the size that Size gives. */
public class Scale extends MIDlet implements Runnable, RecordComparator {
    private static final int LAPS = 500;

    private int checksum;

    protected void startApp() {
        new Thread(this).start();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    public void run() {
        String task = getAppProperty("Task");
        int size = Integer.parseInt(getAppProperty("Size"));
        try {
            if (size == 0) {
                checksum = 0;
            } else if (task.equals("png")) {
                decode(size);
            } else if (task.equals("form")) {
                fillForm(size);
            } else if (task.equals("records")) {
                churnRecords(size);
            } else if (task.equals("threads")) {
                passToken(size);
            } else {
                crowdHeap(size);
            }
            System.out.println("checksum " + checksum);
        } catch (Exception e) {
            System.out.println("checksum " + e);
        }
        notifyDestroyed();
    }

    private void decode(int rows) throws IOException {
        int[] row = new int[1000];
        for (int i = 0; i < 10; i++) {
            Image.createImage("/" + rows + ".png").getRGB(row, 0, 1000, 0, i, 1000, 1);
            checksum = 31 * checksum + row[97 * i];
        }
    }

    private void fillForm(int items) throws InterruptedException {
        Form form = new Form("Scale");
        for (int i = 0; i < items; i++) {
            if (i % 3 == 0) {
                form.append(new StringItem("Note " + i, "A few words that need a second line."));
            } else if (i % 3 == 1) {
                form.append(new TextField("Name " + i, "Nobody", 20, TextField.ANY));
            } else {
                form.append(new Gauge("Level " + i, true, 10, i % 10));
            }
        }
        Display.getDisplay(this).setCurrent(form);
        while (!form.isShown()) {
            Thread.sleep(1);
        }
        for (int i = 0; i < items; i++) {
            form.get(i).setLabel("Item " + i);
            if (i % 10 == 0) {
                Thread.sleep(1);
            }
        }
        checksum = form.size();
    }

    private void churnRecords(int count) throws RecordStoreException {
        RecordStore store = RecordStore.openRecordStore("scale", true);
        byte[] record = new byte[32];
        for (int i = 0; i < count; i++) {
            int key = i * 7919 & 0xffff;
            record[0] = (byte) (key >> 8);
            record[1] = (byte) key;
            store.addRecord(record, 0, record.length);
        }
        RecordEnumeration sorted = store.enumerateRecords(null, this, false);
        while (sorted.hasNextElement()) {
            int id = sorted.nextRecordId();
            checksum = 31 * checksum + store.getRecord(id)[1];
            store.deleteRecord(id);
        }
        store.closeRecordStore();
        RecordStore.deleteRecordStore("scale");
    }

    public int compare(byte[] a, byte[] b) {
        int order = a[0] != b[0] ? a[0] - b[0] : a[1] - b[1];
        return order < 0 ? PRECEDES : order > 0 ? FOLLOWS : EQUIVALENT;
    }

    /** One of a ring of threads, which hands the token to the next. */
    static final class Relay extends Thread {
        Relay next;
        int tokens;
        int laps;

        synchronized void give() {
            tokens++;
            notifyAll();
        }

        private synchronized void take() throws InterruptedException {
            while (tokens == 0) {
                wait();
            }
            tokens--;
        }

        public void run() {
            try {
                for (; laps < LAPS; laps++) {
                    take();
                    next.give();
                }
            } catch (InterruptedException e) {
                laps = -1;
            }
        }
    }

    private void passToken(int threads) throws InterruptedException {
        Relay[] ring = new Relay[threads];
        for (int i = 0; i < threads; i++) {
            ring[i] = new Relay();
        }
        for (int i = 0; i < threads; i++) {
            ring[i].next = ring[(i + 1) % threads];
            ring[i].start();
        }
        ring[0].give();
        for (int i = 0; i < threads; i++) {
            ring[i].join();
            checksum += ring[i].laps;
        }
    }

    /** Replaces each of the small arrays that fill the heap, ten times over. */
    private void crowdHeap(int mebibytes) {
        int[][] kept = new int[mebibytes * 1024 * 1024 / 272][];
        for (int i = 0; i < 11 * kept.length; i++) {
            kept[i % kept.length] = new int[64];
        }
        checksum = kept.length;
    }
}

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/**
 * A digit adds a record to the store of that name. Star prints how many each has, and pound adds
 * one to the store 1 of the suite Other.
 */
public class Diary extends MIDlet {
    protected void startApp() {
        Display.getDisplay(this).setCurrent(new Keys());
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    private static RecordStore own(int digit) throws RecordStoreException {
        return RecordStore.openRecordStore("" + digit, true, RecordStore.AUTHMODE_ANY, true);
    }

    /** Does what each key asks. */
    static class Keys extends Canvas {
        protected void paint(Graphics g) {}

        protected void keyPressed(int code) {
            try {
                if (code == KEY_STAR) {
                    System.out.println(own(1).getNumRecords() + " " + own(2).getNumRecords());
                } else if (code == KEY_POUND) {
                    RecordStore other = RecordStore.openRecordStore("1", "Candybar", "Other");
                    System.out.println("other " + other.addRecord(null, 0, 0));
                } else {
                    own(code - KEY_NUM0).addRecord(null, 0, 0);
                }
            } catch (RecordStoreException e) {
                System.out.println("no such store");
            }
        }
    }
}

import java.util.TimeZone;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.StringItem;
import javax.microedition.rms.RecordStore;

/** Hands natives bulky arguments, and names each call that took next to no time over them. */
public class Bulky extends App {
    private static final int CALLS = 10;

    private final String text = new String(new char[200000]);
    private final byte[] bytes = new byte[4000000];
    private final StringItem item = new StringItem(null, text);
    private final Form form = new Form(null);

    protected void startApp() {
        for (int i = 0; i < 40; i++) {
            form.addCommand(new Command(text, text, Command.OK, 0));
        }
        for (int call = 0; call < CALLS; call++) {
            long start = System.currentTimeMillis();
            try {
                make(call);
            } catch (Exception refused) {
                // A refusal takes the host as long.
            }
            if (System.currentTimeMillis() - start < 2) {
                say("call " + call + " is free");
            }
        }
        say("done");
    }

    private void make(int call) throws Exception {
        switch (call) {
            case 0: getAppProperty(text); break;
            case 1: platformRequest(text); break;
            case 2: Image.createImage(text); break;
            case 3: Image.createImage(bytes, 0, bytes.length); break;
            case 4: RecordStore.openRecordStore(text, true); break;
            case 5: RecordStore.openRecordStore("s", text, text); break;
            case 6: RecordStore.deleteRecordStore(text); break;
            case 7: TimeZone.getTimeZone(text); break;
            case 8: item.getPreferredHeight(); break;
            case 9: form.setTitle("t"); break;
        }
    }
}

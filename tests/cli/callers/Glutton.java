import java.io.OutputStream;
import java.util.Vector;
import javax.microedition.io.Connector;
import javax.microedition.io.file.FileConnection;
import javax.microedition.lcdui.Image;
import javax.microedition.rms.RecordStore;

/** Takes more of something until it has the attribute Most, or is refused. Says how much it got. */
public class Glutton extends Scenes {
    private static final int MIB = 1 << 20;

    private Vector hoard = new Vector();
    private int taken;

    void play(String scene) throws Exception {
        String most = getAppProperty("Most");
        try {
            take(scene, most == null ? Integer.MAX_VALUE : Integer.parseInt(most));
        } finally {
            hoard = null;
            say(taken);
        }
    }

    private void take(String what, int most) throws Exception {
        RecordStore store = RecordStore.openRecordStore("hoard", true);
        FileConnection file = open("hoard");
        file.create();
        OutputStream out = file.openOutputStream();
        byte[] mebibyte = new byte[what.equals("records") || what.equals("files") ? MIB : 0];
        for (; taken < most; taken++) {
            switch (what) {
                case "heap": hoard.addElement(new byte[MIB]); break;
                case "objects": hoard.addElement(new Object[8]); break;
                case "images": hoard.addElement(Image.createImage(512, 512)); break;
                case "pixels": Image.createImage(4096, 4096 + 1 + taken); break;
                case "records": store.addRecord(mebibyte, 0, MIB); break;
                case "crumbs": store.addRecord(new byte[16], 0, 16); break;
                case "files": out.write(mebibyte); break;
                case "names": open("n" + taken).create(); break;
                case "threads": startSleeper(); break;
                default: recurse(most); return;
            }
        }
    }

    private static FileConnection open(String name) throws Exception {
        return (FileConnection) Connector.open("file:///C:/" + name);
    }

    private void recurse(int most) {
        if (++taken < most) {
            recurse(most);
        }
    }

    private static void startSleeper() {
        new Thread() {
            public void run() {
                try {
                    sleep(Long.MAX_VALUE);
                } catch (InterruptedException never) {
                    say(never);
                }
            }
        }.start();
    }
}

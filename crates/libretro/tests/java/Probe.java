import java.io.OutputStream;
import java.util.Vector;
import javax.microedition.io.Connector;
import javax.microedition.io.file.FileConnection;
import javax.microedition.io.file.FileSystemRegistry;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.media.Manager;
import javax.microedition.media.Player;
import javax.microedition.media.control.ToneControl;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/** Shows what it knows as the colours of its first pixels. Each digit makes it do something. */
public class Probe extends MIDlet implements Runnable {
    private static final byte[] TUNE = {ToneControl.VERSION, 1, 60, 16, 64, 16, 67, 16};

    private final Vector hoard = new Vector();
    private final Image backdrop = Image.createImage(400, 400);
    private final Face face = new Face();
    private Player music;
    private int steps, score, closes, lastKey, held, presses, touchX, touchY, touching, files;
    private int order;
    private boolean savesEveryStep;

    protected void startApp() {
        Graphics g = backdrop.getGraphics();
        for (int row = 0; row < 400; row++) {
            g.setColor(row * 0x010305);
            g.drawLine(0, row, 400, row);
        }
        score = load("score");
        closes = load("closes");
        face.setFullScreenMode(true);
        Display.getDisplay(this).setCurrent(face);
        new Thread(this).start();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {
        save("closes", closes + 1);
    }

    public void run() {
        try {
            while (true) {
                steps++;
                int key = order;
                order = 0;
                obey(key);
                if (savesEveryStep) {
                    save("score", ++score);
                }
                if (steps == 10) {
                    startMusic();
                }
                face.repaint();
                face.serviceRepaints();
                Thread.sleep(20);
            }
        } catch (Exception e) {
            throw new RuntimeException(e.getMessage());
        }
    }

    private void obey(int key) throws Exception {
        switch (key) {
            case '1':
                int[] block = new int[1 << 18];
                block[block.length - 1] = hoard.size() + 1;
                hoard.addElement(block);
                break;
            case '2':
                save("score", ++score);
                break;
            case '3':
                savesEveryStep = !savesEveryStep;
                break;
            case '4':
                music.stop();
                break;
            case '5':
                Manager.playTone(90, 100, 100);
                break;
            case '6':
                writeFile();
                break;
            case '7':
                notifyDestroyed();
                break;
            case '8':
                throw new Exception("ordered to fail");
            case '9':
                hoard.removeAllElements();
                break;
        }
    }

    private void startMusic() throws Exception {
        music = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        music.realize();
        ((ToneControl) music.getControl("ToneControl")).setSequence(TUNE);
        music.setLoopCount(-1);
        music.start();
    }

    /** Creating a file fails if it is done twice. */
    private void writeFile() throws Exception {
        String url = "file:///" + FileSystemRegistry.listRoots().nextElement() + "note" + files;
        FileConnection file = (FileConnection) Connector.open(url);
        file.create();
        OutputStream out = file.openOutputStream();
        out.write('!');
        out.close();
        file.close();
        files++;
    }

    private static int load(String name) {
        try {
            return Integer.parseInt(new String(RecordStore.openRecordStore(name, false).getRecord(1)));
        } catch (Exception absent) {
            return 0;
        }
    }

    private static void save(String name, int value) {
        byte[] text = String.valueOf(value).getBytes();
        try {
            RecordStore store = RecordStore.openRecordStore(name, true);
            if (store.getNumRecords() == 0) {
                store.addRecord(text, 0, text.length);
            } else {
                store.setRecord(1, text, 0, text.length);
            }
            store.closeRecordStore();
        } catch (Exception e) {
            throw new RuntimeException(e.toString());
        }
    }

    private int hoarded() {
        int sum = 0;
        for (int i = 0; i < hoard.size(); i++) {
            int[] block = (int[]) hoard.elementAt(i);
            sum += block[block.length - 1];
        }
        return sum;
    }

    private class Face extends Canvas {
        protected void paint(Graphics g) {
            g.drawImage(backdrop, 0, 0, 0);
            g.setColor(0xffe040);
            g.fillArc(steps % 80, 40, 30, 30, 0, 300);
            g.drawString("Step " + steps, 4, 8, 0);
            int[] facts = {
                steps, score, closes, lastKey, held, presses, touchX, touchY, touching, files,
                hoarded()
            };
            for (int x = 0; x < facts.length; x++) {
                g.setColor(facts[x]);
                g.fillRect(x, 0, 1, 1);
            }
        }

        protected void keyPressed(int key) {
            order = lastKey = key;
            held++;
            presses++;
        }

        protected void keyReleased(int key) {
            held--;
        }

        protected void pointerPressed(int x, int y) {
            touching++;
            pointerDragged(x, y);
        }

        protected void pointerDragged(int x, int y) {
            touchX = x;
            touchY = y;
        }

        protected void pointerReleased(int x, int y) {
            touching--;
        }
    }
}

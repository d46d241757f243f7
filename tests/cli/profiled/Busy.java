import java.io.IOException;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.midlet.MIDlet;

/** Spends its time and its heap in known shares, and prints all that could betray a profiler. */
public class Busy extends MIDlet implements Runnable {
    static Image kept;
    static int sum;
    int size = 3;

    protected void startApp() {
        new Thread(this).start();
    }

    public void run() {
        try {
            load();
            for (int round = 0; round < 10; round++) {
                heavy();
                light();
                fill();
                litter();
                Thread.sleep(20);
                long free = Runtime.getRuntime().freeMemory();
                System.out.println(System.currentTimeMillis() + " " + free + " " + sum);
            }
        } catch (Exception e) {
            System.out.println(e);
        }
        notifyDestroyed();
    }

    static void load() throws IOException {
        kept = Image.createImage("/<b>&.png");
        Image passing = Image.createImage(256, 256);
        passing.getGraphics().drawImage(kept, 0, 0, 0);
    }

    void heavy() {
        for (int i = 0; i < 3000; i++) {
            sum = (sum + size()) * 31 + (i ^ sum >> 3) * (i | 5) - (sum & i) + (sum >>> 7);
        }
    }

    void light() {
        for (int i = 0; i < 1000; i++) {
            sum = (sum + size()) * 31 + (i ^ sum >> 3) * (i | 5) - (sum & i) + (sum >>> 7);
        }
    }

    int size() {
        return size;
    }

    static void fill() {
        Graphics g = Image.createImage(64, 64).getGraphics();
        for (int i = 0; i < 100; i++) {
            g.fillRect(0, 0, 64, 64);
        }
    }

    static void litter() {
        for (int i = 0; i < 20; i++) {
            sum += new byte[10000].hashCode();
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

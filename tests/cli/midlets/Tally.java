import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;

/** Counts presses of fire in the blue of its screen. 1 adds a red band, and 9 ends its loop. */
public class Tally extends Base {
    void start() {
        Count count = new Count();
        count.setFullScreenMode(true);
        Display.getDisplay(this).setCurrent(count);
        new Thread(count).start();
    }

    static class Count extends Canvas implements Runnable {
        int presses;
        boolean hasBand;
        boolean isDoomed;

        public void run() {
            while (!isDoomed) {
                repaint();
                try {
                    Thread.sleep(50);
                } catch (InterruptedException e) {
                    return;
                }
            }
            throw new IllegalStateException("lost count");
        }

        protected void paint(Graphics g) {
            g.setColor(0x00c000 + presses);
            g.fillRect(0, 0, getWidth(), getHeight());
            if (hasBand) {
                g.setColor(0xff0000);
                g.fillRect(0, 140, getWidth(), 20);
            }
        }

        protected void keyPressed(int code) {
            if (code == KEY_NUM9) {
                isDoomed = true;
            } else if (code == KEY_NUM1) {
                hasBand = true;
            } else if (getGameAction(code) == FIRE) {
                presses++;
            }
        }
    }
}

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** Fills the screen with a colour that no emulator's own window has, and goes on painting. */
public class Beacon extends MIDlet implements Runnable {
    private final Canvas canvas = new Canvas() {
        private int frame;

        protected void paint(Graphics g) {
            g.setColor(0xff00ff);
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(0);
            g.fillRect(frame++ % getWidth(), 0, 8, 8);
        }
    };

    protected void startApp() {
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    public void run() {
        try {
            while (true) {
                canvas.repaint();
                Thread.sleep(40);
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException();
        }
    }
}

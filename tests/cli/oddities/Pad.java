import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** A game for a phone with no keys. */
public class Pad extends MIDlet {
    protected void startApp() {
        Display.getDisplay(this).setCurrent(new Canvas() {
            private int touches;

            protected void paint(Graphics g) {
                g.setColor(touches);
                g.fillRect(0, 0, getWidth(), getHeight());
            }

            protected void pointerPressed(int x, int y) {
                touches++;
                repaint();
            }
        });
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

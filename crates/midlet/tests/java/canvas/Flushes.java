import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;

/** Mixes flushes and paints, one step for each digit pressed. */
public class Flushes extends App {
    protected void startApp() {
        show(new Board());
    }

    private static class Board extends GameCanvas {
        private int step;

        Board() {
            super(false);
            setFullScreenMode(true);
            fillBuffer(0xFF0000);
            flushGraphics();
        }

        private void fillBuffer(int color) {
            Graphics g = getGraphics();
            g.setColor(color);
            g.fillRect(0, 0, getWidth(), getHeight());
        }

        protected void keyPressed(int code) {
            step = code - KEY_NUM0;
            if (step == 1) {
                fillBuffer(0x00FF00);
            } else if (step == 2) {
                flushGraphics(0, 0, 10, 10);
            } else {
                repaint();
            }
        }

        public void paint(Graphics g) {
            if (step == 3) {
                g.setColor(0x0000FF);
                g.fillRect(100, 100, 1, 1);
            } else if (step == 4) {
                flushGraphics();
            }
        }
    }
}

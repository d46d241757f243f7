import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;

/** The shapes that game loops take. Each prints its step count when a key is pressed. */
public class Loops extends App {
    private Loop loop;

    protected void startApp() {
        if (loop == null) {
            loop = new Loop();
            show(loop);
            if (is("serial")) {
                display().callSerially(loop);
            } else if (!is("paint")) {
                new Thread(loop).start();
            }
        }
    }

    private class Loop extends GameCanvas implements Runnable {
        private final Graphics buffer = getGraphics();
        private final boolean keysLock = is("locked");
        private int steps;

        Loop() {
            super(false);
        }

        public void run() {
            if (is("serial")) {
                steps++;
                repaint();
                display().callSerially(this);
                return;
            }
            while (true) {
                buffer.setColor(++steps);
                buffer.fillRect(0, 0, 9, 9);
                present();
            }
        }

        private void present() {
            if (is("flush")) {
                flushGraphics();
            } else if (is("half flush")) {
                flushGraphics(0, -160, 999, 160 + getHeight() / 2);
            } else if (is("flush and sleep")) {
                flushGraphics();
                nap(10);
            } else if (is("flush and repaint")) {
                flushGraphics();
                repaint();
            } else if (is("service")) {
                repaint();
                serviceRepaints();
            } else if (is("repaint and yield")) {
                repaint();
                repaint();
                Thread.yield();
            } else if (is("repaint")) {
                repaint();
            } else if (is("many repaints and sleep")) {
                for (int i = 0; i < 20; i++) {
                    repaint();
                }
                nap(50);
            } else if (keysLock) {
                synchronized (this) {
                    repaint();
                    nap(1);
                    serviceRepaints();
                }
            }
        }

        public void paint(Graphics g) {
            if (is("paint")) {
                steps++;
                repaint();
            }
            synchronized (keysLock ? (Object) this : g) {
                super.paint(g);
            }
        }

        protected synchronized void keyPressed(int code) {
            say(new Integer(steps));
        }
    }
}

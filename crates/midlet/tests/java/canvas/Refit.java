import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;

/** Screens that say their size, and fill whatever size that is. */
public class Refit extends App {
    protected void startApp() {
        if (is("form")) {
            Form form = new Form("Title") {
                protected void sizeChanged(int width, int height) {
                    say("width " + width);
                }
            };
            form.append("Words that are many enough to be wrapped anew on another screen");
            show(form);
        } else if (is("flush")) {
            Flusher flusher = new Flusher();
            show(flusher);
            new Thread(flusher).start();
        } else {
            Painter painter = new Painter();
            painter.setFullScreenMode(true);
            show(painter);
        }
    }

    private static void fill(Graphics g, Canvas canvas) {
        g.setColor(0x00ff00);
        g.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
    }

    private static class Painter extends Canvas {
        protected void sizeChanged(int width, int height) {
            say(width + "x" + height);
        }

        protected void keyPressed(int code) {
            say("key " + code);
        }

        protected void paint(Graphics g) {
            fill(g, this);
        }
    }

    /** Keeps its Graphics for good, as games do. */
    private static class Flusher extends GameCanvas implements Runnable {
        Flusher() {
            super(false);
        }

        public void run() {
            Graphics g = getGraphics();
            while (true) {
                fill(g, this);
                flushGraphics();
            }
        }
    }
}

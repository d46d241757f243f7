import java.util.Random;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;

/** Prints its input, and scatters dots on a screen that is blue until a key turns it red. */
public class Painter extends Base {
    void start() {
        Dots dots = new Dots();
        dots.setFullScreenMode(true);
        Display.getDisplay(this).setCurrent(dots);
        new Thread(dots).start();
    }

    static class Dots extends Canvas implements Runnable {
        final Random random = new Random();
        int background = 0x0000ff;

        public void run() {
            while (true) {
                repaint();
                try {
                    Thread.sleep(50);
                } catch (InterruptedException e) {
                    return;
                }
            }
        }

        protected void paint(Graphics g) {
            g.setColor(background);
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(random.nextInt());
            g.fillRect(random.nextInt(getWidth()), 10 + random.nextInt(20), 4, 4);
        }

        protected void keyPressed(int code) {
            background = 0xff0000;
            System.out.println("pressed " + code);
        }

        protected void keyReleased(int code) {
            System.out.println("released " + code);
        }

        protected void pointerPressed(int x, int y) {
            System.out.println("touched " + x + " " + y);
        }
    }
}

import javax.microedition.lcdui.Graphics;

/** The order of paints, screen changes and serial calls. A key press sets each scene off. */
public class Order extends App implements Runnable {
    private final Probe second = new Probe("b");
    private Graphics firstGraphics;

    private final Probe first = new Probe("a") {
        protected void keyPressed(int code) {
            act();
            say("returns");
        }

        protected void keyReleased(int code) {}

        protected void hideNotify() {
            super.hideNotify();
            if (is("redirect")) {
                show(new Probe("c"));
                throw new IllegalStateException();
            }
        }

        protected void paint(Graphics g) {
            if (is("clip")) {
                describe(g);
            } else {
                super.paint(g);
            }
            serviceRepaints();
        }
    };

    protected void startApp() {
        show(first);
    }

    void act() {
        if (is("switch")) {
            show(new Probe("skipped"));
            show(second);
            say(first.isShown() + " " + second.isShown());
        } else if (is("redirect")) {
            show(second);
        } else if (is("serial")) {
            display().callSerially(this);
            first.repaint();
            first.repaint();
            display().callSerially(this);
        } else if (is("service")) {
            first.serviceRepaints();
            second.repaint();
            second.serviceRepaints();
            first.repaint(0, 0, 0, 9);
            first.repaint(900, 0, 9, 9);
            first.serviceRepaints();
            say("nothing yet");
            first.repaint();
            first.serviceRepaints();
        } else if (is("clip")) {
            first.repaint(-5, 10, 15, 10);
            first.repaint(20, 30, 5, 5);
        }
    }

    public void run() {
        say("call");
    }

    void describe(Graphics g) {
        firstGraphics = firstGraphics == null ? g : firstGraphics;
        say(g.getClipX() + "," + g.getClipY() + " " + g.getClipWidth() + "x" + g.getClipHeight()
                + " " + g.getTranslateX() + " " + g.getColor() + " " + (g == firstGraphics));
        g.translate(7, 7);
        g.setColor(0xFF0000);
    }
}

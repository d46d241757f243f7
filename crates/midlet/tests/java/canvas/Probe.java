import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;

/** A canvas that prints every call that it gets. */
class Probe extends Canvas {
    private final String name;

    Probe(String name) {
        this.name = name;
    }

    void say(String call) {
        App.say(name + " " + call);
    }

    protected void paint(Graphics g) {
        say("paint");
    }

    protected void showNotify() {
        say("show");
    }

    protected void hideNotify() {
        say("hide");
    }

    protected void keyPressed(int code) {
        say("press " + code);
    }

    protected void keyRepeated(int code) {
        say("repeat " + code);
    }

    protected void keyReleased(int code) {
        say("release " + code);
    }

    protected void pointerPressed(int x, int y) {
        say("touch " + x + "," + y);
    }

    protected void pointerDragged(int x, int y) {
        say("drag " + x + "," + y);
    }

    protected void pointerReleased(int x, int y) {
        say("lift " + x + "," + y);
    }
}

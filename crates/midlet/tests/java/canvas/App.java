import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.midlet.MIDlet;

/** A MIDlet that acts out the scene named by its attribute "Scene". */
public abstract class App extends MIDlet {
    static void say(Object line) {
        System.out.println(line);
    }

    static void nap(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            say(e);
        }
    }

    boolean is(String scene) {
        return scene.equals(getAppProperty("Scene"));
    }

    Display display() {
        return Display.getDisplay(this);
    }

    void show(Displayable screen) {
        display().setCurrent(screen);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

import javax.microedition.midlet.MIDlet;

/** A MIDlet that has only to say what it does when it starts. */
public abstract class Base extends MIDlet {
    abstract void start() throws Exception;

    protected void startApp() {
        try {
            start();
        } catch (Exception e) {
            throw new RuntimeException(e.toString());
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

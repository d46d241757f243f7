package javax.microedition.midlet;

import javax.microedition.io.ConnectionNotFoundException;

/** A program of a suite, which the phone starts, pauses and destroys. */
public abstract class MIDlet {
    protected MIDlet() {
        Lifecycle.adopt(this);
    }

    protected abstract void startApp() throws MIDletStateChangeException;

    protected abstract void pauseApp();

    protected abstract void destroyApp(boolean unconditional) throws MIDletStateChangeException;

    public final native void notifyDestroyed();

    public final native void notifyPaused();

    public final native void resumeRequest();

    public final native String getAppProperty(String key);

    public final native boolean platformRequest(String url) throws ConnectionNotFoundException;

    public final native int checkPermission(String permission);
}

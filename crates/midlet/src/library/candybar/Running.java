package candybar;

import java.io.IOException;
import java.io.InputStream;
import java.util.Timer;
import java.util.TimerTask;
import javax.microedition.lcdui.Display;
import javax.microedition.midlet.MIDlet;

/** The running MIDlet and its display, for vendors' classes, which are never given them. */
public final class Running {
    public static MIDlet midlet;

    private static Timer timer;

    private Running() {}

    public static Display display() {
        return Display.getDisplay(midlet);
    }

    /** Has the event thread make a call after a delay, unless the task is cancelled before then. */
    public static synchronized TimerTask later(int millis, final Runnable call) {
        if (timer == null) {
            timer = new Timer();
        }
        TimerTask task = new TimerTask() {
            public void run() {
                display().callSerially(call);
            }
        };
        timer.schedule(task, millis);
        return task;
    }

    /** The bytes of a file of the jar, by its path from the root. */
    public static byte[] resource(String path) throws IOException {
        InputStream stream = ResourceConnection.find(path);
        if (stream == null) {
            throw new IOException("no such resource: " + path);
        }
        byte[] file = new byte[stream.available()];
        stream.read(file);
        return file;
    }

    public static native int screenWidth();

    public static native int screenHeight();

    /** The seconds since the last key or touch, which a reset counts as. */
    public static native int idleSeconds(boolean reset);
}

package javax.microedition.midlet;

import candybar.Running;
import candybar.Uncaught;

/** Calls the MIDlet, off the event thread: many games never return from startApp. */
final class Lifecycle implements Runnable {
    private static final int NOTHING = 0;
    private static final int CREATE = 1;
    private static final int START = 2;
    private static final int PAUSE = 3;
    private static final int DESTROY = 4;

    static void adopt(MIDlet created) {
        if (Running.midlet != null) {
            throw new SecurityException("only the phone may create a MIDlet");
        }
        Running.midlet = created;
    }

    public void run() {
        for (int step = next(NOTHING); step != NOTHING; step = next(step)) {
            try {
                take(step);
            } catch (MIDletStateChangeException refusal) {
                if (step == START) {
                    Uncaught.report(refusal);
                    Running.midlet.notifyPaused();
                }
            } catch (Throwable thrown) {
                Uncaught.report(thrown);
                failed(step);
            }
        }
    }

    private static void take(int step) throws Exception {
        MIDlet midlet = Running.midlet;
        if (step == CREATE) {
            Class.forName(className()).newInstance();
        } else if (step == START) {
            midlet.startApp();
        } else if (step == PAUSE) {
            midlet.pauseApp();
        } else if (step == DESTROY && midlet != null) {
            midlet.destroyApp(true);
        }
    }

    private static native int next(int finished);

    private static native void failed(int step);

    private static native String className();
}

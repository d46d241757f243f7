import javax.microedition.lcdui.Graphics;
import javax.microedition.media.Manager;
import javax.microedition.midlet.MIDletStateChangeException;

/** The ways in which a MIDlet starts, pauses and ends. */
public class Life extends App implements Runnable {
    private Probe canvas;

    public Life() {
        say("create");
        if (is("bad constructor")) {
            throw new IllegalStateException("no");
        }
    }

    protected void startApp() throws MIDletStateChangeException {
        say("start");
        if (canvas != null) {
            return;
        }
        canvas = new Probe("a");
        show(canvas);
        if (is("bad start")) {
            throw new IllegalStateException("no");
        } else if (is("not now")) {
            throw new MIDletStateChangeException();
        } else if (is("quit")) {
            notifyDestroyed();
            say("saved");
        } else if (is("self pause")) {
            notifyPaused();
            resumeRequest();
        } else if (is("second MIDlet")) {
            try {
                new Life();
            } catch (SecurityException e) {
                say("refused");
            }
        } else if (is("dead loop") || is("dead helper") || is("deadlock")) {
            new Thread(this).start();
        } else if (is("dead loop with sound")) {
            createPlayer();
            new Thread(this).start();
        }
        while (is("endless start")) {
            nap(1000);
        }
        say("started");
    }

    public void run() {
        nap(100);
        if (is("deadlock")) {
            deadlock();
        }
        if (is("dead loop") || is("dead loop with sound")) {
            canvas.repaint();
        }
        throw new ArithmeticException("oops");
    }

    private void createPlayer() {
        try {
            Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        } catch (Exception e) {
            throw new IllegalStateException(e.toString());
        }
    }

    private void deadlock() {
        final Object lock = new Object();
        Probe greedy = new Probe("b") {
            protected void paint(Graphics g) {
                synchronized (lock) {
                    synchronized (Life.this) {
                        say("never");
                    }
                }
            }
        };
        synchronized (this) {
            show(greedy);
            nap(100);
            synchronized (lock) {
                say("never");
            }
        }
    }

    protected void pauseApp() {
        say("pause");
        if (is("bad pause")) {
            throw new IllegalStateException("no");
        }
    }

    protected void destroyApp(boolean unconditional) {
        say("destroy " + unconditional);
        while (is("endless destroy")) {
            nap(1000);
        }
    }
}

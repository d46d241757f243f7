import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.game.GameCanvas;
import javax.microedition.midlet.MIDlet;

/** Waits for Rounds seconds, in the wasteful way that the attribute Task names. */
public class Waiting extends MIDlet implements Runnable {
    private final GameCanvas canvas = new GameCanvas(true) {};
    private boolean over;

    protected void startApp() {
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
        pause(1000L * Integer.parseInt(getAppProperty("Rounds")));
        over = true;
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    public void run() {
        String task = getAppProperty("Task");
        if (task.equals("clock")) {
            while (!over) {
                System.currentTimeMillis();
            }
        } else if (task.equals("yield")) {
            while (!over) {
                Thread.yield();
            }
        } else if (task.equals("keys")) {
            while (!over) {
                canvas.getKeyStates();
            }
        } else if (task.equals("sleep")) {
            while (!over) {
                pause(1);
            }
        } else {
            while (!over) {}
        }
        System.out.println("checksum 0");
        notifyDestroyed();
    }

    private static void pause(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw new IllegalStateException();
        }
    }
}

import java.util.Random;
import javax.microedition.midlet.MIDlet;

/** Prints a number from the class library, and then another, for ever. */
public class Dice extends MIDlet implements Runnable {
    protected void startApp() {
        new Thread(this).start();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    public void run() {
        Random random = new Random(40);
        while (true) {
            System.out.println(random.nextInt());
        }
    }
}

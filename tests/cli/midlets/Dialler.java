import java.io.IOException;
import javax.microedition.io.Connector;

/** Connects to the address in its suite's attributes, and says how that went. */
public class Dialler extends Base implements Runnable {
    void start() {
        new Thread(this).start();
    }

    public void run() {
        try {
            Connector.open(getAppProperty("Address")).close();
            System.out.println("connected");
        } catch (IOException e) {
            System.out.println("no signal");
        }
    }
}

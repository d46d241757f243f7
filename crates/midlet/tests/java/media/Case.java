import java.io.ByteArrayInputStream;
import javax.microedition.media.Manager;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;
import javax.microedition.midlet.MIDlet;

/** A MIDlet that prints what it sees of some players, and then exits. */
abstract class Case extends MIDlet implements PlayerListener {
    /** Half a second of A. */
    static final byte[] TONES = {-2, 1, 69, 16};

    abstract void play() throws Exception;

    static Player player(byte[] file, String type) throws Exception {
        return Manager.createPlayer(new ByteArrayInputStream(file), type);
    }

    static void print(Object line) {
        System.out.println(line);
    }

    /** Media times are printed in tenths of a second, since calls take a little time. */
    public void playerUpdate(Player player, String event, Object data) {
        String time = data instanceof Long ? " " + ((Long) data).longValue() / 100000 : "";
        print(event + time + " in state " + player.getState());
    }

    protected void startApp() {
        try {
            play();
        } catch (Exception failure) {
            print("failed: " + failure);
        }
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

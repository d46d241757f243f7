import java.io.IOException;
import java.io.InputStream;
import javax.microedition.media.Manager;
import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.midlet.MIDlet;

/** Plays the scene that the attribute Scene names on a thread of its own, and exits. */
public abstract class Scenes extends MIDlet implements Runnable {
    abstract void play(String scene) throws Exception;

    public void run() {
        try {
            play(getAppProperty("Scene"));
        } catch (Throwable thrown) {
            say(nameOf(thrown));
        }
        notifyDestroyed();
    }

    protected void startApp() {
        new Thread(this).start();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    static void say(Object what) {
        System.out.println(what);
    }

    static String nameOf(Throwable thrown) {
        String name = thrown.getClass().getName();
        return name.substring(name.lastIndexOf('.') + 1);
    }

    static String typeOfSound(String url) throws IOException, MediaException {
        Player player = Manager.createPlayer(url);
        player.realize();
        return player.getContentType();
    }

    static String readAll(InputStream in) throws IOException {
        StringBuffer text = new StringBuffer();
        for (int next; (next = in.read()) >= 0; ) {
            text.append((char) next);
        }
        in.close();
        return text.toString();
    }
}

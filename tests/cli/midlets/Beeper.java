import javax.microedition.media.Manager;

/** Plays A from the first second to the middle of the next, and then only waits. */
public class Beeper extends Base {
    void start() throws Exception {
        Thread.sleep(1000);
        Manager.playTone(69, 500, 100);
    }
}

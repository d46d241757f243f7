import java.lang.ref.WeakReference;
import javax.microedition.media.Player;

/** Lets go of players without closing them. */
public class Dropped extends Case {
    void play() throws Exception {
        WeakReference playing = startOne();

        // Together these are several times the heap.
        byte[] large = new byte[4 << 20];
        for (int count = 0; count < 40; count++) {
            player(large, null).prefetch();
        }
        System.gc();
        print("kept " + (playing.get() != null));
        Thread.sleep(6000);
        System.gc();
        print("kept " + (playing.get() != null));
    }

    private WeakReference startOne() throws Exception {
        Player player = player(new byte[] {-2, 1, -9, 10, 69, 16}, null);
        player.addPlayerListener(this);
        player.start();
        Thread.sleep(10);
        return new WeakReference(player);
    }
}

import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;
import javax.microedition.media.control.VolumeControl;

/** Listens to a player while holding the locks that a careless phone would want. */
public class Events extends Case {
    private boolean restarted;

    void play() throws Exception {
        Player player = player(TONES, null);
        player.addPlayerListener(new PlayerListener() {
            public void playerUpdate(Player player, String event, Object data) {
                player.removePlayerListener(this);
                throw new RuntimeException("a careless listener");
            }
        });
        player.addPlayerListener(this);
        player.addPlayerListener(this);
        player.setLoopCount(2);
        synchronized (player) {
            player.start();
            player.start();
            print("start returned");
            Thread.sleep(250);
            player.stop();
            player.stop();
            Thread.sleep(250);
            ((VolumeControl) player.getControl("VolumeControl")).setLevel(50);
            player.start();
            Thread.sleep(1000);
        }
        player.close();
        Thread.sleep(10);
    }

    public void playerUpdate(Player player, String event, Object data) {
        super.playerUpdate(player, event, data);
        if (event == VOLUME_CHANGED) {
            print("level " + ((VolumeControl) data).getLevel());
        } else if (event == END_OF_MEDIA && player.getState() == Player.PREFETCHED && !restarted) {
            restarted = true;
            try {
                player.start();
            } catch (Exception failure) {
                print(failure);
            }
        }
    }
}

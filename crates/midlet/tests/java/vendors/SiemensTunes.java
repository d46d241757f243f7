import com.siemens.mp.game.Melody;
import com.siemens.mp.game.MelodyComposer;
import com.siemens.mp.media.Manager;
import com.siemens.mp.media.Player;
import com.siemens.mp.media.PlayerListener;
import com.siemens.mp.media.control.ToneControl;

/** Siemens' melodies and players. */
public class SiemensTunes extends MelodyComposer {
    public static void main(String[] arguments) throws Exception {
        // At 120 beats a minute: a second once, and then three and a quarter for ever.
        int[] notes = {TONE_A1,         TONELENGTH_1_4,
                       TONE_REPON,      1,
                       TONE_MARK,       0,
                       TONE_C2,         TONELENGTH_DOTTED_1_1,
                       TONE_PAUSE,      TONELENGTH_1_8,
                       TONE_REPEV_MARK, 0};
        new MelodyComposer(notes, 120).getMelody().play();
        Thread.sleep(5000);
        Melody.stop();

        Player player = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        player.addPlayerListener(new PlayerListener() {
            public void playerUpdate(Player source, String event, Object data) {
                Look.say(event);
            }
        });
        player.realize();
        ((ToneControl) player.getControl("ToneControl")).setSequence(new byte[] {-2, 1, 69, 16});
        player.start();
        Thread.sleep(1000);
    }
}

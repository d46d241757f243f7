import javax.microedition.media.Player;
import javax.microedition.media.control.ToneControl;

/** Makes each call in each state, and prints the state that follows or what is thrown. */
public class States extends Case {
    private static final String[] CALLS = {
        "realize", "prefetch", "start", "stop", "deallocate", "close", "setMediaTime",
        "getMediaTime", "getDuration", "getContentType", "setLoopCount", "getControl",
        "getControls", "addListener", "removeListener"
    };

    void play() throws Exception {
        for (int call = 0; call < CALLS.length; call++) {
            String line = CALLS[call];
            for (int state = 0; state < 5; state++) {
                Player player = inState(state);
                try {
                    call(player, call);
                    line += " " + player.getState();
                } catch (IllegalStateException refusal) {
                    line += " -";
                }
                player.close();
            }
            print(line);
        }

        String line = "setSequence";
        for (int state = 1; state < 5; state++) {
            Player player = inState(1);
            ToneControl control = (ToneControl) player.getControl("ToneControl");
            advance(player, state);
            try {
                control.setSequence(TONES);
                line += " " + player.getState();
            } catch (IllegalStateException refusal) {
                line += " -";
            }
        }
        print(line);
    }

    private Player inState(int state) throws Exception {
        Player player = player(TONES, null);
        advance(player, state);
        return player;
    }

    private void advance(Player player, int state) throws Exception {
        if (state > 0) {
            call(player, state == 4 ? 5 : state - 1);
        }
    }

    private void call(Player player, int call) throws Exception {
        switch (call) {
            case 0: player.realize(); break;
            case 1: player.prefetch(); break;
            case 2: player.start(); break;
            case 3: player.stop(); break;
            case 4: player.deallocate(); break;
            case 5: player.close(); break;
            case 6: player.setMediaTime(1); break;
            case 7: player.getMediaTime(); break;
            case 8: player.getDuration(); break;
            case 9: player.getContentType(); break;
            case 10: player.setLoopCount(2); break;
            case 11: player.getControl("VolumeControl"); break;
            case 12: player.getControls(); break;
            case 13: player.addPlayerListener(null); break;
            default: player.removePlayerListener(null); break;
        }
    }
}

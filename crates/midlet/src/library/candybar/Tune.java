package candybar;

import javax.microedition.media.MediaException;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;

/** A player as vendors' classes want one: always ready, and with no checked exceptions. */
public final class Tune {
    private final MediaPlayer player;

    /** The listener, if any, hears of starts and stops but not of loops. */
    public Tune(byte[] file, PlayerListener listener) {
        player = new MediaPlayer(file, file.length, null);
        player.loopQuietly();
        player.addPlayerListener(listener);
        player.prefetch();
    }

    public boolean isOf(Player other) {
        return other == player;
    }

    public boolean isPlaying() {
        return player.getState() == Player.STARTED;
    }

    /** Plays from the top so many times, or for ever for 0. */
    public synchronized void play(int times) {
        stop();
        rewind();
        player.setLoopCount(times == 0 ? -1 : times);
        resume();
    }

    public void resume() {
        try {
            player.start();
        } catch (MediaException tooMany) {
            Missing.report("room for so many sounds at once");
        }
    }

    public void stop() {
        player.stop();
    }

    public void rewind() {
        player.setMediaTime(0);
    }

    /** Any level above 0 can be heard. */
    public void setVolume(int level, int loudest) {
        player.volume().setLevel((level * 100 + loudest - 1) / loudest);
    }

    public void close() {
        stop();
        player.close();
    }
}

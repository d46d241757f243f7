package candybar;

import javax.microedition.media.control.ToneControl;

/** A tone player's tone control. */
final class MediaTones implements ToneControl {
    private final MediaPlayer player;

    MediaTones(MediaPlayer player) {
        this.player = player;
    }

    public native void setSequence(byte[] sequence);
}

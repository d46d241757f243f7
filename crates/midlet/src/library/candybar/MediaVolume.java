package candybar;

import javax.microedition.media.control.VolumeControl;

/** A player's volume control. Once the player is closed, it is at 0 and stays there. */
final class MediaVolume implements VolumeControl {
    private final MediaPlayer player;

    MediaVolume(MediaPlayer player) {
        this.player = player;
    }

    public native void setMute(boolean mute);

    public native boolean isMuted();

    public native int setLevel(int level);

    public native int getLevel();
}

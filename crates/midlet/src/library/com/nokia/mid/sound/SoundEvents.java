package com.nokia.mid.sound;

import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;

/** Passes the events of a sound's player on to the sound's listener. */
final class SoundEvents implements PlayerListener {
    private final Sound sound;
    SoundListener listener;

    SoundEvents(Sound sound) {
        this.sound = sound;
    }

    public void playerUpdate(Player player, String event, Object data) {
        SoundListener told = listener;
        if (told == null) {
            return;
        }
        if (event == STARTED) {
            told.soundStateChanged(sound, Sound.SOUND_PLAYING);
        } else if (event == STOPPED || event == END_OF_MEDIA) {
            told.soundStateChanged(sound, Sound.SOUND_STOPPED);
        } else if (event == CLOSED) {
            told.soundStateChanged(sound, Sound.SOUND_UNINITIALIZED);
        }
    }
}

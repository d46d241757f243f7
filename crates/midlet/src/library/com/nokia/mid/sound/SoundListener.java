package com.nokia.mid.sound;

/** Hears when a sound starts, stops or is released. */
public interface SoundListener {
    void soundStateChanged(Sound sound, int event);
}

package com.siemens.mp.media.control;

import com.siemens.mp.media.Control;

/** A player's volume, from 0 to 100. */
public interface VolumeControl extends Control {
    void setMute(boolean mute);

    boolean isMuted();

    int setLevel(int level);

    int getLevel();
}

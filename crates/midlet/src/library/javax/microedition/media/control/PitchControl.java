package javax.microedition.media.control;

import javax.microedition.media.Control;

/** How far a player transposes, in thousandths of a semitone. */
public interface PitchControl extends Control {
    int setPitch(int pitch);

    int getPitch();

    int getMaxPitch();

    int getMinPitch();
}

package javax.microedition.media.control;

import javax.microedition.media.Control;

/** Stops a player at a media time. No player here has one. */
public interface StopTimeControl extends Control {
    long RESET = Long.MAX_VALUE;

    void setStopTime(long stopTime);

    long getStopTime();
}

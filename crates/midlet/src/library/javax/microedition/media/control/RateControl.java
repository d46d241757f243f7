package javax.microedition.media.control;

import javax.microedition.media.Control;

/** A player's speed, in thousandths of a percent. */
public interface RateControl extends Control {
    int setRate(int rate);

    int getRate();

    int getMaxRate();

    int getMinRate();
}

package candybar;

import javax.microedition.media.control.PitchControl;
import javax.microedition.media.control.TempoControl;

/** A tune's rate, tempo and pitch. Each stays as it is, but games expect to find them. */
final class MediaPace implements TempoControl, PitchControl {
    private static final int NORMAL_RATE = 100000;
    private static final int NORMAL_TEMPO = 120000;

    public int setRate(int rate) {
        return keep(NORMAL_RATE, rate);
    }

    public int getRate() {
        return NORMAL_RATE;
    }

    public int getMaxRate() {
        return NORMAL_RATE;
    }

    public int getMinRate() {
        return NORMAL_RATE;
    }

    public int setTempo(int tempo) {
        return keep(NORMAL_TEMPO, tempo);
    }

    public int getTempo() {
        return NORMAL_TEMPO;
    }

    public int setPitch(int pitch) {
        return keep(0, pitch);
    }

    public int getPitch() {
        return 0;
    }

    public int getMaxPitch() {
        return 0;
    }

    public int getMinPitch() {
        return 0;
    }

    private static int keep(int actual, int wanted) {
        if (wanted != actual) {
            Missing.report("a change of a tune's tempo or pitch");
        }
        return actual;
    }
}

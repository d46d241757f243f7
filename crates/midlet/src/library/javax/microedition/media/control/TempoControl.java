package javax.microedition.media.control;

/** A tune's tempo, in thousandths of a beat a minute. */
public interface TempoControl extends RateControl {
    int setTempo(int tempo);

    int getTempo();
}

package javax.microedition.media.control;

import javax.microedition.media.Control;

/** Steps through a video. No player here has one. */
public interface FramePositioningControl extends Control {
    int seek(int frame);

    int skip(int frames);

    long mapFrameToTime(int frame);

    int mapTimeToFrame(long mediaTime);
}

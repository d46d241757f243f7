package candybar;

import javax.microedition.media.TimeBase;

/** The one time base, which every player follows. */
public final class MediaClock implements TimeBase {
    public static final TimeBase ONLY = new MediaClock();

    private MediaClock() {}

    public native long getTime();
}

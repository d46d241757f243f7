package candybar;

import javax.microedition.media.PlayerListener;

/**
 * The thread that calls players' listeners. It is not the display's, which games often keep busy,
 * and it holds no lock, so a listener may do anything.
 */
final class MediaEvents extends Thread {
    private static final String[] NAMES = {
        PlayerListener.STARTED,
        PlayerListener.STOPPED,
        PlayerListener.END_OF_MEDIA,
        PlayerListener.VOLUME_CHANGED,
        PlayerListener.CLOSED
    };

    private static MediaEvents instance;

    // The event that was taken last.
    private int kind;
    private long mediaTime;

    private MediaEvents() {
        super("media");
    }

    /** Starts the thread for the first player. */
    static synchronized MediaEvents get() {
        if (instance == null) {
            MediaEvents thread = new MediaEvents();
            thread.start();
            instance = thread;
        }
        return instance;
    }

    public void run() {
        while (true) {
            deliver(take());
        }
    }

    private void deliver(MediaPlayer player) {
        if (player != null) {
            player.tell(NAMES[kind], mediaTime);
        }
    }

    /** Takes the next event and returns its player; or waits until there may be one, for null. */
    private native MediaPlayer take();
}

package candybar;

/** Decides which calls of System.gc collect: some games make one every frame. */
public final class Collector {
    private static final int SMALLEST_GAIN = 16 * 1024;

    private static boolean always;
    private static long survivors;

    private Collector() {}

    /** A program with weak references can tell when a collection is left out. */
    public static void honorEveryRequest() {
        always = true;
    }

    public static void request() {
        long used = used();
        survivors = Math.min(survivors, used);
        boolean collect = always || used - survivors > survivors / 16 + SMALLEST_GAIN;
        pause(collect);
        if (collect) {
            survivors = used();
        }
    }

    private static native long used();

    /** Takes a phone's time whether it collects or not: Gradius Neo paces itself by it. */
    private static native void pause(boolean collect);
}

package candybar;

/** Tells the user of something that the program asked for, and that is only pretended. */
public final class Missing {
    private Missing() {}

    public static native void report(String what);

    public static void vibration() {
        report("vibration");
    }

    public static void lights() {
        report("control of the lights");
    }
}

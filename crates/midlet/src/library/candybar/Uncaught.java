package candybar;

/** Where an exception goes when the program does not catch it. */
public final class Uncaught {
    private Uncaught() {}

    /** Records it with its stack trace. This runs none of the program's code and cannot fail. */
    public static native void report(Throwable thrown);
}

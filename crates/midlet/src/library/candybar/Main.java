package candybar;

/** Runs a plain Java program in place of a MIDlet. */
final class Main implements Runnable {
    public void run() {
        callMain(new String[0]);
    }

    private static native void callMain(String[] arguments);
}

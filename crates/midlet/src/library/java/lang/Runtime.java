package java.lang;

import candybar.Collector;

/** The virtual machine's memory, as a program sees it. */
public class Runtime {
    private static final Runtime INSTANCE = new Runtime();

    private Runtime() {}

    public static Runtime getRuntime() {
        return INSTANCE;
    }

    public void exit(int status) {
        throw new SecurityException("a MIDlet ends by calling notifyDestroyed");
    }

    public native long freeMemory();

    public native long totalMemory();

    public void gc() {
        Collector.request();
    }
}

package java.lang;

import candybar.Console;
import java.io.PrintStream;

/** The clock, the console and the phone's properties. */
public final class System {
    public static final PrintStream out = new PrintStream(new Console(false));
    public static final PrintStream err = new PrintStream(new Console(true));

    private System() {}

    public static native long currentTimeMillis();

    public static native void arraycopy(
            Object source, int sourceOffset, Object target, int targetOffset, int length);

    public static native int identityHashCode(Object object);

    public static native String getProperty(String key);

    public static void exit(int status) {
        Runtime.getRuntime().exit(status);
    }

    public static void gc() {
        Runtime.getRuntime().gc();
    }
}

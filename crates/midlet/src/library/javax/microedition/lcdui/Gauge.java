package javax.microedition.lcdui;

/** A slider, a progress bar or a sign of activity. */
public class Gauge extends Item {
    public static final int INDEFINITE = -1;
    public static final int CONTINUOUS_IDLE = 0;
    public static final int INCREMENTAL_IDLE = 1;
    public static final int CONTINUOUS_RUNNING = 2;
    public static final int INCREMENTAL_UPDATING = 3;

    public Gauge(String label, boolean interactive, int maxValue, int initialValue) {
        super(label);
        start(interactive, maxValue, initialValue);
    }

    public native int getValue();

    public native void setValue(int value);

    public native int getMaxValue();

    public native void setMaxValue(int maxValue);

    public native boolean isInteractive();

    private native void start(boolean interactive, int maxValue, int value);
}

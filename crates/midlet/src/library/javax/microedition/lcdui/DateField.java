package javax.microedition.lcdui;

import java.util.Date;
import java.util.TimeZone;

/** A date, a time of day or both, for the user to set. */
public class DateField extends Item {
    public static final int DATE = 1;
    public static final int TIME = 2;
    public static final int DATE_TIME = 3;

    private static final long UNSET = Long.MIN_VALUE;

    public DateField(String label, int mode) {
        this(label, mode, null);
    }

    public DateField(String label, int mode, TimeZone timeZone) {
        super(label);
        start(mode, (timeZone == null ? TimeZone.getDefault() : timeZone).getRawOffset());
    }

    public Date getDate() {
        long millis = millis();
        return millis == UNSET ? null : new Date(millis);
    }

    public void setDate(Date date) {
        put(date == null ? UNSET : date.getTime());
    }

    public native int getInputMode();

    public native void setInputMode(int mode);

    private native void start(int mode, int zoneOffset);

    private native long millis();

    private native void put(long millis);
}

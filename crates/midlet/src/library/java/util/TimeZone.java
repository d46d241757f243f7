package java.util;

/** How far local time is from Greenwich. The phone knows GMT, UTC and names like GMT+08:00. */
public abstract class TimeZone {
    public TimeZone() {}

    public abstract int getOffset(int era, int year, int month, int day, int weekday, int millis);

    public abstract int getRawOffset();

    public abstract boolean useDaylightTime();

    public String getID() {
        return null;
    }

    public static TimeZone getTimeZone(String id) {
        return FixedZone.named(id);
    }

    public static TimeZone getDefault() {
        return FixedZone.LOCAL;
    }

    public static String[] getAvailableIDs() {
        String local = getDefault().getID();
        if (local.equals("GMT")) {
            return new String[] {"GMT", "UTC"};
        }
        return new String[] {"GMT", "UTC", local};
    }
}

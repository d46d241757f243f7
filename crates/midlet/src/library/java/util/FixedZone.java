package java.util;

/** A time zone with no summer time. */
final class FixedZone extends TimeZone {
    private static final int MINUTE = 60 * 1000;
    private static final int DAY = 24 * 60 * MINUTE;
    private static final FixedZone GMT = new FixedZone("GMT", 0);

    static final FixedZone LOCAL = findLocal();

    private final String id;
    private final int offset;

    private FixedZone(String id, int offset) {
        this.id = id;
        this.offset = offset;
    }

    /** A name that is not understood means GMT. */
    static FixedZone named(String id) {
        if (id.equals("UTC")) {
            return new FixedZone(id, 0);
        }
        int minutes = parseMinutes(id);
        return minutes == 0 ? GMT : ahead(minutes);
    }

    private static FixedZone findLocal() {
        String id = System.getProperty("user.timezone");
        return id == null ? GMT : named(id);
    }

    private static FixedZone ahead(int minutes) {
        int distance = Math.abs(minutes);
        String clock = Date.twoDigits(distance / 60) + ':' + Date.twoDigits(distance % 60);
        return new FixedZone((minutes < 0 ? "GMT-" : "GMT+") + clock, minutes * MINUTE);
    }

    public int getOffset(int era, int year, int month, int day, int weekday, int millis) {
        if (era < 0 || era > 1
                || month < Calendar.JANUARY || month > Calendar.DECEMBER
                || day < 1 || day > 31
                || weekday < Calendar.SUNDAY || weekday > Calendar.SATURDAY
                || millis < 0 || millis >= DAY) {
            throw new IllegalArgumentException("no such date");
        }
        return offset;
    }

    public int getRawOffset() {
        return offset;
    }

    public boolean useDaylightTime() {
        return false;
    }

    public String getID() {
        return id;
    }

    public boolean equals(Object other) {
        return other instanceof FixedZone && ((FixedZone) other).id.equals(id);
    }

    public int hashCode() {
        return id.hashCode();
    }

    private static native int parseMinutes(String id);
}

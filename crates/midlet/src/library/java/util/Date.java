package java.util;

/** A moment, in milliseconds since 1970 began in Greenwich. */
public class Date {
    private static final String DAYS = "SunMonTueWedThuFriSat";
    private static final String MONTHS = "JanFebMarAprMayJunJulAugSepOctNovDec";

    private long time;

    public Date() {
        this(System.currentTimeMillis());
    }

    public Date(long time) {
        this.time = time;
    }

    public long getTime() {
        return time;
    }

    public void setTime(long time) {
        this.time = time;
    }

    public boolean equals(Object other) {
        return other instanceof Date && ((Date) other).getTime() == getTime();
    }

    public int hashCode() {
        return new Long(getTime()).hashCode();
    }

    public String toString() {
        Calendar calendar = Calendar.getInstance();
        calendar.setTime(this);
        return abbreviation(DAYS, calendar.get(Calendar.DAY_OF_WEEK) - Calendar.SUNDAY)
                + ' ' + abbreviation(MONTHS, calendar.get(Calendar.MONTH))
                + ' ' + twoDigits(calendar.get(Calendar.DATE))
                + ' ' + twoDigits(calendar.get(Calendar.HOUR_OF_DAY))
                + ':' + twoDigits(calendar.get(Calendar.MINUTE))
                + ':' + twoDigits(calendar.get(Calendar.SECOND))
                + ' ' + calendar.getTimeZone().getID()
                + ' ' + calendar.get(Calendar.YEAR);
    }

    static String twoDigits(int number) {
        return (number < 10 ? "0" : "") + number;
    }

    private static String abbreviation(String names, int index) {
        return names.substring(index * 3, index * 3 + 3);
    }
}

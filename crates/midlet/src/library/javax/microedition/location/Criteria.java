package javax.microedition.location;

/** What a game wants of a location provider. None will do, so nothing is kept. */
public class Criteria {
    public static final int NO_REQUIREMENT = 0;
    public static final int POWER_USAGE_LOW = 1;
    public static final int POWER_USAGE_MEDIUM = 2;
    public static final int POWER_USAGE_HIGH = 3;

    public Criteria() {}

    public void setPreferredPowerConsumption(int level) {}

    public void setCostAllowed(boolean allowed) {}

    public void setHorizontalAccuracy(int metres) {}

    public void setVerticalAccuracy(int metres) {}

    public void setPreferredResponseTime(int millis) {}

    public void setSpeedAndCourseRequired(boolean required) {}

    public void setAltitudeRequired(boolean required) {}

    public void setAddressInfoRequired(boolean required) {}
}

package javax.microedition.location;

import candybar.Missing;

/** Would tell where the phone is, but is always out of service. */
public abstract class LocationProvider {
    public static final int AVAILABLE = 1;
    public static final int TEMPORARILY_UNAVAILABLE = 2;
    public static final int OUT_OF_SERVICE = 3;

    protected LocationProvider() {}

    public static LocationProvider getInstance(Criteria criteria) throws LocationException {
        getLastKnownLocation();
        throw new LocationException("no location provider is in service");
    }

    public static Location getLastKnownLocation() {
        Missing.report("the phone's location (it is never known)");
        return null;
    }
}

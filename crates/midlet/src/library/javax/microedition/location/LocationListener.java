package javax.microedition.location;

/** Hears where the phone is. */
public interface LocationListener {
    void locationUpdated(LocationProvider provider, Location location);

    void providerStateChanged(LocationProvider provider, int state);
}

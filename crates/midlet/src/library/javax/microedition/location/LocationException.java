package javax.microedition.location;

/** The phone cannot tell where it is. */
public class LocationException extends Exception {
    public LocationException() {}

    public LocationException(String message) {
        super(message);
    }
}

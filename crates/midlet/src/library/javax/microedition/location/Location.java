package javax.microedition.location;

/** A place. None is ever found, so it has no members here. */
public class Location {
    protected Location() {}
}

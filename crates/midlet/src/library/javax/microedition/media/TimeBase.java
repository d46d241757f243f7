package javax.microedition.media;

/** A clock that counts microseconds. */
public interface TimeBase {
    long getTime();
}

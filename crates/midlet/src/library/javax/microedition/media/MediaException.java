package javax.microedition.media;

/** A sound cannot be played. */
public class MediaException extends Exception {
    public MediaException() {}

    public MediaException(String reason) {
        super(reason);
    }
}

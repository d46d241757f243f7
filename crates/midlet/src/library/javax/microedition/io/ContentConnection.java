package javax.microedition.io;

/** A connection that can describe what it delivers. */
public interface ContentConnection extends StreamConnection {
    String getType();

    String getEncoding();

    long getLength();
}

package javax.microedition.io;

/** A connection with a stream each way. */
public interface StreamConnection extends InputConnection, OutputConnection {}

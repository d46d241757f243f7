package javax.microedition.io;

import java.io.IOException;

/** Anything that Connector opens. */
public interface Connection {
    void close() throws IOException;
}

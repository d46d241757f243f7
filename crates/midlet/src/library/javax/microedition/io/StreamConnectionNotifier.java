package javax.microedition.io;

import java.io.IOException;

/** Waits for others to connect. */
public interface StreamConnectionNotifier extends Connection {
    StreamConnection acceptAndOpen() throws IOException;
}

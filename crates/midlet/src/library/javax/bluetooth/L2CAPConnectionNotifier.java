package javax.bluetooth;

import java.io.IOException;
import javax.microedition.io.Connection;

/** Waits for others to connect by L2CAP. */
public interface L2CAPConnectionNotifier extends Connection {
    L2CAPConnection acceptAndOpen() throws IOException;
}

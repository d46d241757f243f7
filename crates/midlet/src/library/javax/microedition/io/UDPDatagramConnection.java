package javax.microedition.io;

import java.io.IOException;

/** Packets over UDP. */
public interface UDPDatagramConnection extends DatagramConnection {
    String getLocalAddress() throws IOException;

    int getLocalPort() throws IOException;
}

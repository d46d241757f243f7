package javax.microedition.io;

import java.io.IOException;

/** A socket under TLS. */
public interface SecureConnection extends SocketConnection {
    SecurityInfo getSecurityInfo() throws IOException;
}

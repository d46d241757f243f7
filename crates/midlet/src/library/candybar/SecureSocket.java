package candybar;

import java.io.IOException;
import javax.microedition.io.SecureConnection;
import javax.microedition.io.SecurityInfo;

/** A socket to an ssl: URL. */
final class SecureSocket extends Socket implements SecureConnection {
    SecureSocket(Url url, int mode) throws IOException {
        super(url, mode);
    }

    public SecurityInfo getSecurityInfo() throws IOException {
        return new Security(getAddress());
    }
}

package candybar;

import java.io.IOException;
import javax.microedition.io.HttpsConnection;
import javax.microedition.io.SecurityInfo;

/** A request to an https: URL. */
final class HttpsRequest extends HttpRequest implements HttpsConnection {
    HttpsRequest(Url url, int mode) {
        super(url, mode);
    }

    public SecurityInfo getSecurityInfo() throws IOException {
        connect();
        return new Security(getHost());
    }
}

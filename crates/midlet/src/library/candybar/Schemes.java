package candybar;

import java.io.IOException;
import javax.microedition.io.Connection;
import javax.microedition.io.ConnectionNotFoundException;

/** What each kind of URL opens. */
public final class Schemes {
    private Schemes() {}

    public static Connection open(String text, int mode) throws IOException {
        String scheme = Url.schemeOf(text);
        if (scheme.equals("resource")) {
            return new ResourceConnection(text.substring(scheme.length() + 1), mode);
        }
        if (scheme.equals("http")) {
            return new HttpRequest(new Url(text).withHost(), mode);
        }
        if (scheme.equals("https")) {
            return new HttpsRequest(new Url(text).withHost(), mode);
        }
        if (scheme.equals("sms")) {
            return new SmsConnection(text);
        }
        if (scheme.equals("socket") || scheme.equals("datagram") || scheme.equals("ssl")) {
            Url url = new Url(text);
            boolean listens = url.host.length() == 0 && !scheme.equals("ssl");
            if (!listens && url.withHost().port == Url.NO_PORT) {
                throw new IllegalArgumentException("no port in " + text);
            }
            throw Radio.noSignal();
        }
        if (scheme.equals("btspp") || scheme.equals("btl2cap") || scheme.equals("btgoep")) {
            throw Radio.bluetoothIsOff();
        }
        Missing.report("connections of the kind " + scheme + ':');
        throw new ConnectionNotFoundException("this phone cannot open " + scheme + ": URLs");
    }
}

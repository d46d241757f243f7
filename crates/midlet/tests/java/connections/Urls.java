import javax.microedition.io.Connector;
import javax.microedition.pki.CertificateException;

/** What Connector makes of good and bad URLs. */
public class Urls extends Expect {
    public static void main(String[] arguments) {
        opening("IAE", null, "", "a.invalid", ":80", "1a://b", "a b://c", "http:a.invalid");
        opening("IAE", "http://", "http://:80/", "http://a b/", "http://a.invalid:x/");
        opening("IAE", "http://a.invalid:65536", "http://a.invalid:99999999999", "ssl://:443");
        opening("IAE", "socket://a.invalid", "datagram://a.invalid:-1");
        opening("ok", "http://a.invalid", "HTTPS://a.invalid:/", "http://a.invalid:65535?q");
        opening("IOE", "socket://a.invalid:7", "socket://a.invalid:7;deviceside=true", "socket://");
        opening("IOE", "socket://:7", "datagram://:7", "ssl://a.invalid:443");
        opening("CNFE", "gopher://a.invalid");
        new Urls().outcomes("IAE IAE ok IOE ok IAE");

        CertificateException refusal = new CertificateException("old", null, (byte) 3);
        same("old 3", refusal.getMessage() + " " + refusal.getReason());
        done();
    }

    void attempt(int number) throws Exception {
        String url = "http://a.invalid/";
        switch (number) {
            case 0: Connector.open(url, 0); break;
            case 1: Connector.open(url, 4, true); break;
            case 2: Connector.open(url, Connector.READ, true); break;
            case 3: Connector.openDataInputStream(url); break;
            case 4: Connector.openDataOutputStream(url).writeInt(1); break;
            default: Connector.openInputStream("sms://123");
        }
    }
}

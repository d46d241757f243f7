import java.io.IOException;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;
import javax.microedition.io.HttpsConnection;

/** A request is set up as usual, and then finds no signal. */
public class Http extends Expect {
    private static final String URL = "https://a.invalid/scores";

    private static HttpsConnection http;
    private OutputStream body;

    public static void main(String[] arguments) throws IOException {
        same("http a.invalid 80 null null null", parts("http://a.invalid"));
        same("https a.invalid 443 / null null", parts("HTTPS://a.invalid/?#"));
        same("http a.invalid 81 /b:c e=/?f g?", parts("http://me:pw@a.invalid:81/b:c?e=/?f#g?"));
        same("http [2001:db8::1] 82 null q null", parts("http://[2001:db8::1]:82?q"));

        http = (HttpsConnection) Connector.open(URL);
        same(URL + " GET", http.getURL() + " " + http.getRequestMethod());
        http.setRequestMethod(HttpConnection.POST);
        http.setRequestProperty("Accept", "old");
        http.setRequestProperty("ACCEPT", "new");
        http.setRequestProperty("User-Agent", null);
        long start = System.currentTimeMillis();
        same("null null -1", http.getType() + " " + http.getEncoding() + " " + http.getLength());
        same("2", "" + (System.currentTimeMillis() - start) / 100);

        new Http().outcomes("IOE ok IOE ok ok ok ok IOE IOE IOE IOE IOE IOE IOE ok IOE");
        same("POST new", http.getRequestMethod() + " " + http.getRequestProperty("accept"));
        done();
    }

    void attempt(int number) throws Exception {
        switch (number) {
            case 0: http.setRequestMethod("FETCH"); break;
            case 1: body = http.openOutputStream(); body.write(new byte[9]); break;
            case 2: http.openOutputStream(); break;
            case 3: http.setRequestMethod(HttpConnection.HEAD); break;
            case 4: http.setRequestProperty("Accept", "too late"); break;
            case 5: body.flush(); break;
            case 6: body.close(); break;
            case 7: body.write(1); break;
            case 8: http.getResponseCode(); break;
            case 9: http.getHeaderField("Date"); break;
            case 10: http.openDataInputStream(); break;
            case 11: http.getSecurityInfo(); break;
            case 12: Connector.openOutputStream(URL).close(); break;
            case 13: open(URL, Connector.READ).openOutputStream(); break;
            case 14: http.close(); http.close(); break;
            default: http.setRequestProperty("Accept", "closed");
        }
    }

    private static HttpConnection open(String url, int mode) throws IOException {
        return (HttpConnection) Connector.open(url, mode);
    }

    private static String parts(String url) throws IOException {
        HttpConnection it = open(url, Connector.READ_WRITE);
        return it.getProtocol() + " " + it.getHost() + " " + it.getPort() + " " + it.getFile() + " "
                + it.getQuery() + " " + it.getRef();
    }
}

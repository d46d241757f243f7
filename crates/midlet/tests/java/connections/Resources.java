import java.io.IOException;
import java.io.InputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.InputConnection;

/** Files of the jar, by URL. */
public class Resources extends Expect {
    private static final String URL = "resource:word.txt";

    public static void main(String[] arguments) throws IOException {
        opening("ok", URL, "resource:/word.txt", "resource://word.txt", "Resource:///word.txt");
        opening("CNFE", "resource:none.txt", "resource:");

        InputStream stream = Connector.openInputStream(URL);
        byte[] bytes = new byte[9];
        same("candy", new String(bytes, 0, stream.read(bytes)));
        same("0 -1 -1", stream.read(bytes) + " " + stream.read(bytes) + " " + stream.read());
        new Resources().outcomes("IOE IOE EOFE");
        done();
    }

    void attempt(int number) throws Exception {
        if (number == 0) {
            Connector.openOutputStream(URL);
        } else if (number == 1) {
            InputConnection connection = (InputConnection) Connector.open(URL);
            connection.close();
            connection.openInputStream();
        } else {
            Connector.openDataInputStream(URL).readFully(new byte[6]);
        }
    }
}

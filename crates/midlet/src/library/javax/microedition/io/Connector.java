package javax.microedition.io;

import candybar.Schemes;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Opens connections by URL. */
public class Connector {
    public static final int READ = 1;
    public static final int WRITE = 2;
    public static final int READ_WRITE = 3;

    private Connector() {}

    public static Connection open(String url) throws IOException {
        return open(url, READ_WRITE);
    }

    public static Connection open(String url, int mode) throws IOException {
        if (mode < READ || mode > READ_WRITE) {
            throw new IllegalArgumentException("there is no access mode " + mode);
        }
        return Schemes.open(url, mode);
    }

    public static Connection open(String url, int mode, boolean timeouts) throws IOException {
        return open(url, mode);
    }

    public static DataInputStream openDataInputStream(String url) throws IOException {
        return new DataInputStream(openInputStream(url));
    }

    public static DataOutputStream openDataOutputStream(String url) throws IOException {
        return new DataOutputStream(openOutputStream(url));
    }

    public static InputStream openInputStream(String url) throws IOException {
        Connection connection = open(url, READ);
        try {
            if (!(connection instanceof InputConnection)) {
                throw new IllegalArgumentException(url + " has no input stream");
            }
            return ((InputConnection) connection).openInputStream();
        } finally {
            connection.close();
        }
    }

    public static OutputStream openOutputStream(String url) throws IOException {
        Connection connection = open(url, WRITE);
        try {
            if (!(connection instanceof OutputConnection)) {
                throw new IllegalArgumentException(url + " has no output stream");
            }
            return ((OutputConnection) connection).openOutputStream();
        } finally {
            connection.close();
        }
    }
}

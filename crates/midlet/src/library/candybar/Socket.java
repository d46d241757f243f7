package candybar;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.SocketConnection;

/** A TCP socket. Its options are kept, and change nothing. */
class Socket extends Streams implements SocketConnection {
    private final Url url;
    private final int id;
    /** The address and the port at this end. */
    private final String[] local;
    private final int[] options = {0, 0, 0, 65536, 65536};
    private boolean hasInput;
    private Outflow output;

    Socket(Url url, int mode) throws IOException {
        super(mode);
        this.url = url;
        int transport = url.scheme.equals("ssl") ? Outside.TLS : Outside.TCP;
        id = Outside.askNetwork(transport, url.port, new String[] {url.host}, null);
        local = (String[]) Outside.await(id);
    }

    public InputStream openInputStream() throws IOException {
        checkOpenFor(Connector.READ);
        if (hasInput) {
            throw new IOException("the input stream was already opened");
        }
        hasInput = true;
        return new NetInput(this, id, 0);
    }

    public OutputStream openOutputStream() throws IOException {
        checkOpenFor(Connector.WRITE);
        if (output != null) {
            throw new IOException("the output stream was already opened");
        }
        output = new SocketOutput(this, id);
        return output;
    }

    public void setSocketOption(byte option, int value) throws IOException {
        getSocketOption(option);
        if (value < 0) {
            throw new IllegalArgumentException("a socket option cannot be negative");
        }
        options[option] = value;
    }

    public int getSocketOption(byte option) throws IOException {
        checkOpen();
        if (option < 0 || option >= options.length) {
            throw new IllegalArgumentException("there is no socket option " + option);
        }
        return options[option];
    }

    public String getLocalAddress() throws IOException {
        checkOpen();
        return local[0];
    }

    public int getLocalPort() throws IOException {
        checkOpen();
        return Integer.parseInt(local[1]);
    }

    public String getAddress() throws IOException {
        checkOpen();
        return url.host;
    }

    public int getPort() throws IOException {
        checkOpen();
        return url.port;
    }

    void dispose() {
        Outside.close(id);
    }
}

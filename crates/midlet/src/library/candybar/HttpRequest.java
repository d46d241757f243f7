package candybar;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Vector;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;

/** A request that is set up in the phone, and sent whole when its answer is first needed. */
class HttpRequest extends Streams implements HttpConnection {
    /** Where the pairs of names and values start in a response, after its status and reason. */
    private static final int FIELDS = 2;

    private final Url url;
    /** Names and values in turn. */
    private final Vector properties = new Vector();
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private String method = GET;
    private Outflow output;
    private boolean hasInput;
    private int id;
    private String[] response;
    /** Kept, so that no request is sent twice. */
    private IOException failure;

    HttpRequest(Url url, int mode) {
        super(mode);
        this.url = url;
    }

    public String getURL() {
        return url.text;
    }

    public String getProtocol() {
        return url.scheme;
    }

    public String getHost() {
        return url.host;
    }

    public String getFile() {
        return url.file;
    }

    public String getRef() {
        return url.ref;
    }

    public String getQuery() {
        return url.query;
    }

    public int getPort() {
        if (url.port != Url.NO_PORT) {
            return url.port;
        }
        return url.scheme.equals("https") ? 443 : 80;
    }

    public String getRequestMethod() {
        return method;
    }

    public void setRequestMethod(String method) throws IOException {
        if (!canChange()) {
            return;
        }
        if (!GET.equals(method) && !POST.equals(method) && !HEAD.equals(method)) {
            throw new IOException("there is no request method " + method);
        }
        this.method = method;
    }

    public String getRequestProperty(String key) {
        int at = findProperty(key);
        return at < 0 ? null : (String) properties.elementAt(at + 1);
    }

    /** Games pass on system properties without looking, so a null value is let through. */
    public void setRequestProperty(String key, String value) throws IOException {
        if (!canChange()) {
            return;
        }
        int at = findProperty(key);
        if (at >= 0) {
            properties.removeElementAt(at);
            properties.removeElementAt(at);
        }
        if (value != null) {
            properties.addElement(key.trim());
            properties.addElement(value);
        }
    }

    public OutputStream openOutputStream() throws IOException {
        checkOpenFor(Connector.WRITE);
        if (output != null || response != null) {
            throw new IOException("the output stream was already opened, or the request sent");
        }
        output = new Outflow(this) {
            void send(byte[] chunk) {
                body.write(chunk, 0, chunk.length);
            }

            /** Quiet after a failure, so that a game's finally block runs to its end. */
            void end() throws IOException {
                if (failure == null) {
                    exchange();
                }
            }
        };
        return output;
    }

    public InputStream openInputStream() throws IOException {
        checkOpenFor(Connector.READ);
        connect();
        if (hasInput) {
            throw new IOException("the input stream was already opened");
        }
        hasInput = true;
        return new NetInput(this, id, getLength());
    }

    public String getType() {
        return fieldOrNull("content-type");
    }

    public String getEncoding() {
        return fieldOrNull("content-encoding");
    }

    public long getLength() {
        try {
            return Long.parseLong(fieldOrNull("content-length"));
        } catch (NumberFormatException unknown) {
            return -1;
        }
    }

    public int getResponseCode() throws IOException {
        return Integer.parseInt(connect()[0]);
    }

    public String getResponseMessage() throws IOException {
        return connect()[1];
    }

    public long getExpiration() throws IOException {
        return getHeaderFieldDate("expires", 0);
    }

    public long getDate() throws IOException {
        return getHeaderFieldDate("date", 0);
    }

    public long getLastModified() throws IOException {
        return getHeaderFieldDate("last-modified", 0);
    }

    public String getHeaderField(String name) throws IOException {
        connect();
        for (int at = FIELDS; at < response.length; at += 2) {
            if (response[at].equalsIgnoreCase(name)) {
                return response[at + 1];
            }
        }
        return null;
    }

    public int getHeaderFieldInt(String name, int otherwise) throws IOException {
        try {
            return Integer.parseInt(getHeaderField(name));
        } catch (NumberFormatException unknown) {
            return otherwise;
        }
    }

    public long getHeaderFieldDate(String name, long otherwise) throws IOException {
        String date = getHeaderField(name);
        return date == null ? otherwise : Outside.parseHttpDate(date, otherwise);
    }

    public String getHeaderField(int index) throws IOException {
        return getHeaderFieldKey(index) == null ? null : response[FIELDS + 2 * index + 1];
    }

    public String getHeaderFieldKey(int index) throws IOException {
        int count = (connect().length - FIELDS) / 2;
        return index < 0 || index >= count ? null : response[FIELDS + 2 * index];
    }

    /** A thread that still waits for the response is failed, which is how games cancel. */
    void dispose() {
        if (id != 0 && failure == null) {
            Outside.close(id);
        }
    }

    /** Sends the request if that has not been done, and gives the response. */
    final String[] connect() throws IOException {
        checkOpen();
        if (output != null) {
            output.drain();
        }
        exchange();
        return response;
    }

    private synchronized void exchange() throws IOException {
        if (response == null && failure == null) {
            // Games forget to set the method for a body, and phones did it for them.
            if (body.size() > 0) {
                method = POST;
            }
            String[] texts = new String[properties.size() + 2];
            texts[0] = method;
            texts[1] = url.forServer();
            for (int i = 2; i < texts.length; i++) {
                texts[i] = (String) properties.elementAt(i - 2);
            }
            try {
                id = Outside.askNetwork(Outside.HTTP, 0, texts, body.toByteArray());
                response = (String[]) Outside.await(id);
            } catch (IOException thrown) {
                failure = thrown;
            }
        }
        if (failure != null) {
            throw failure;
        }
    }

    /** The standard has changes ignored once there is a body, and refused once it is sent. */
    private boolean canChange() throws IOException {
        checkOpen();
        if (response != null) {
            throw new IOException("the request was already sent");
        }
        return output == null;
    }

    private int findProperty(String key) {
        for (int at = 0; at < properties.size(); at += 2) {
            if (((String) properties.elementAt(at)).equalsIgnoreCase(key)) {
                return at;
            }
        }
        return -1;
    }

    private String fieldOrNull(String name) {
        try {
            return getHeaderField(name);
        } catch (IOException unknown) {
            return null;
        }
    }
}

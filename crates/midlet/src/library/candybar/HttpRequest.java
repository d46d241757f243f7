package candybar;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Hashtable;
import javax.microedition.io.Connector;
import javax.microedition.io.HttpConnection;

/** A request that can be set up in full, and fails as soon as it needs the server. */
class HttpRequest extends Streams implements HttpConnection {
    private final Url url;
    /** By name in lower case. */
    private final Hashtable properties = new Hashtable();
    private String method = GET;
    private boolean hasBody;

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
        checkOpen();
        if (hasBody) {
            return;
        }
        if (!GET.equals(method) && !POST.equals(method) && !HEAD.equals(method)) {
            throw new IOException("there is no request method " + method);
        }
        this.method = method;
    }

    public String getRequestProperty(String key) {
        return key == null ? null : (String) properties.get(key.toLowerCase());
    }

    /** Games pass on system properties without looking, so a null value is let through. */
    public void setRequestProperty(String key, String value) throws IOException {
        checkOpen();
        if (hasBody) {
            return;
        }
        if (value == null) {
            properties.remove(key.toLowerCase());
        } else {
            properties.put(key.toLowerCase(), value);
        }
    }

    public OutputStream openOutputStream() throws IOException {
        checkOpenFor(Connector.WRITE);
        if (hasBody) {
            throw new IOException("the output stream was already opened");
        }
        hasBody = true;
        return new HttpBody();
    }

    public InputStream openInputStream() throws IOException {
        checkOpenFor(Connector.READ);
        throw connect();
    }

    public String getType() {
        connectQuietly();
        return null;
    }

    public String getEncoding() {
        connectQuietly();
        return null;
    }

    public long getLength() {
        connectQuietly();
        return -1;
    }

    public int getResponseCode() throws IOException {
        throw connect();
    }

    public String getResponseMessage() throws IOException {
        throw connect();
    }

    public long getExpiration() throws IOException {
        throw connect();
    }

    public long getDate() throws IOException {
        throw connect();
    }

    public long getLastModified() throws IOException {
        throw connect();
    }

    public String getHeaderField(String name) throws IOException {
        throw connect();
    }

    public int getHeaderFieldInt(String name, int otherwise) throws IOException {
        throw connect();
    }

    public long getHeaderFieldDate(String name, long otherwise) throws IOException {
        throw connect();
    }

    public String getHeaderField(int index) throws IOException {
        throw connect();
    }

    public String getHeaderFieldKey(int index) throws IOException {
        throw connect();
    }

    /** Gives the failure to throw. */
    IOException connect() throws IOException {
        checkOpen();
        return Radio.noSignal();
    }

    private void connectQuietly() {
        try {
            connect();
        } catch (IOException failure) {
            // The caller can only answer that it does not know.
        }
    }
}

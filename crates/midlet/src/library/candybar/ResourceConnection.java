package candybar;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import javax.microedition.io.ConnectionNotFoundException;
import javax.microedition.io.Connector;

/** A file of the jar, by the resource: URL that Siemens phones have. */
public final class ResourceConnection extends Streams {
    private final byte[] bytes;

    ResourceConnection(String path, int mode) throws IOException {
        super(mode);
        InputStream file = find(path);
        if (file == null) {
            throw new ConnectionNotFoundException("no such resource: " + path);
        }
        bytes = new byte[file.available()];
        file.read(bytes);
    }

    /** The file at a path from the jar's root, with any number of slashes before it, or null. */
    public static InputStream find(String path) {
        int start = 0;
        while (path.startsWith("/", start)) {
            start++;
        }
        return ResourceConnection.class.getResourceAsStream('/' + path.substring(start));
    }

    public InputStream openInputStream() throws IOException {
        checkOpenFor(Connector.READ);
        return new ByteArrayInputStream(bytes) {
            private boolean ended;

            /** Siemens games expect 0 at the end. Then comes -1, or readFully would never stop. */
            public int read(byte[] target, int offset, int length) {
                int taken = super.read(target, offset, length);
                if (taken < 0 && !ended) {
                    ended = true;
                    return 0;
                }
                return taken;
            }
        };
    }

    public OutputStream openOutputStream() throws IOException {
        throw new IOException("a resource cannot be written");
    }
}

package candybar;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Enumeration;
import java.util.Vector;
import javax.microedition.io.Connector;
import javax.microedition.io.file.ConnectionClosedException;
import javax.microedition.io.file.FileConnection;
import javax.microedition.io.file.IllegalModeException;

/** A file or a folder, which need not exist. As on a card, none is hidden or protected. */
final class OpenFile extends Streams implements FileConnection {
    /** What the numbers of an entry are. */
    private static final int IS_FOLDER = 0;
    private static final int SIZE = 1;
    private static final int MODIFIED = 2;
    /** What the numbers of the space are. */
    private static final int TOTAL = 0;
    private static final int USED = 1;

    private FileName name;
    private Inflow input;
    private Outflow output;

    OpenFile(String url, int mode) {
        super(mode);
        name = FileName.parse(url);
    }

    public boolean isOpen() {
        return !isClosed();
    }

    public InputStream openInputStream() throws IOException {
        checkOpen();
        check(Connector.READ);
        final long size = existingFile()[SIZE];
        if (input != null && !input.isClosed()) {
            throw new IOException("an input stream is open already");
        }
        input = new Inflow(this) {
            private long offset;

            byte[] fetch() throws IOException {
                byte[] chunk = (byte[]) call(Outside.READ, offset, null);
                offset += chunk.length;
                return chunk;
            }

            long promised() {
                return Math.max(size - offset, 0);
            }
        };
        return input;
    }

    public OutputStream openOutputStream() throws IOException {
        return openOutputStream(0);
    }

    public OutputStream openOutputStream(long start) throws IOException {
        checkOpen();
        check(Connector.WRITE);
        checkOffset(start);
        final long first = Math.min(start, existingFile()[SIZE]);
        if (output != null && !output.isClosed()) {
            throw new IOException("an output stream is open already");
        }
        output = new FileOutput(this, name.path, first);
        return output;
    }

    public void close() throws IOException {
        try {
            drain();
        } finally {
            super.close();
        }
    }

    public long totalSize() {
        return space()[TOTAL];
    }

    public long availableSize() {
        long[] space = space();
        return space[TOTAL] < 0 ? -1 : space[TOTAL] - space[USED];
    }

    public long usedSize() {
        return space()[USED];
    }

    public long directorySize(boolean deep) throws IOException {
        return exists() ? ((long[]) call(Outside.MEASURE, deep ? 1 : 0, null))[0] : -1;
    }

    public long fileSize() throws IOException {
        check(Connector.READ);
        drain();
        long[] entry = look();
        if (isFolder(entry)) {
            throw new IOException(getURL() + " is a folder");
        }
        return entry == null ? -1 : entry[SIZE];
    }

    public boolean canRead() {
        return exists();
    }

    public boolean canWrite() {
        return exists();
    }

    public boolean isHidden() {
        check(Connector.READ);
        return false;
    }

    public void setReadable(boolean readable) throws IOException {
        ignoreAttribute();
    }

    public void setWritable(boolean writable) throws IOException {
        ignoreAttribute();
    }

    public void setHidden(boolean hidden) throws IOException {
        ignoreAttribute();
    }

    public Enumeration list() throws IOException {
        return list("*", false);
    }

    public Enumeration list(String filter, boolean includeHidden) throws IOException {
        check(Connector.READ);
        if (filter.indexOf('/') >= 0) {
            throw new IllegalArgumentException("a filter cannot have a path: " + filter);
        }
        Vector names = new Vector();
        for (String found : (String[]) call(Outside.LIST, 0, null)) {
            String bare = found.endsWith("/") ? found.substring(0, found.length() - 1) : found;
            if (FileName.matches(filter.toLowerCase(), bare.toLowerCase())) {
                names.addElement(found);
            }
        }
        return names.elements();
    }

    public void create() throws IOException {
        check(Connector.WRITE);
        if (name.hasSlash) {
            throw new IOException(getURL() + " names a folder");
        }
        call(Outside.CREATE, 0, null);
    }

    public void mkdir() throws IOException {
        check(Connector.WRITE);
        call(Outside.CREATE, 1, null);
    }

    public boolean exists() {
        check(Connector.READ);
        return look() != null;
    }

    public boolean isDirectory() {
        check(Connector.READ);
        return isFolder(look());
    }

    public long lastModified() {
        check(Connector.READ);
        long[] entry = look();
        return entry == null ? 0 : entry[MODIFIED];
    }

    public void delete() throws IOException {
        check(Connector.WRITE);
        closeStreams();
        call(Outside.DELETE, 0, null);
    }

    public void rename(String newName) throws IOException {
        check(Connector.WRITE);
        FileName renamed = name.parent().child(newName);
        closeStreams();
        call(Outside.RENAME, 0, renamed.path);
        name = renamed;
    }

    public void truncate(long size) throws IOException {
        check(Connector.WRITE);
        checkOffset(size);
        drain();
        call(Outside.TRUNCATE, size, null);
    }

    public void setFileConnection(String other) throws IOException {
        check(Connector.READ_WRITE);
        if (!isFolder(look())) {
            throw new IOException(getURL() + " is not a folder");
        }
        FileName target = other.equals("..") ? name.parent() : name.child(other);
        if (Outside.onFile(Outside.LOOK, target.path, 0, null) == null) {
            throw new IllegalArgumentException("there is no file " + other);
        }
        name = target;
    }

    public String getName() {
        return name.name(name.hasSlash || isFolder(look()));
    }

    public String getPath() {
        return name.folder();
    }

    public String getURL() {
        return name.url(name.hasSlash || isFolder(look()));
    }

    private Object call(int what, long number, Object extra) throws IOException {
        return Outside.onFile(what, name.path, number, extra);
    }

    /** Null if there is nothing. */
    private long[] look() {
        try {
            return (long[]) call(Outside.LOOK, 0, null);
        } catch (IOException inaccessible) {
            return null;
        }
    }

    private long[] existingFile() throws IOException {
        long[] entry = look();
        if (entry == null || isFolder(entry)) {
            throw new IOException("there is no file " + name.url(false));
        }
        return entry;
    }

    private long[] space() {
        check(Connector.READ);
        try {
            return (long[]) call(Outside.SPACE, 0, null);
        } catch (IOException inaccessible) {
            return new long[] {-1, -1};
        }
    }

    private void ignoreAttribute() throws IOException {
        check(Connector.WRITE);
        if (look() == null) {
            throw new IOException("there is no file " + name.url(false));
        }
    }

    private void drain() throws IOException {
        if (output != null) {
            output.drain();
        }
    }

    private void closeStreams() throws IOException {
        if (input != null) {
            input.close();
        }
        if (output != null) {
            output.close();
        }
    }

    private void check(int access) {
        if (isClosed()) {
            throw new ConnectionClosedException();
        }
        if (!allows(access)) {
            throw new IllegalModeException();
        }
    }

    private static boolean isFolder(long[] entry) {
        return entry != null && entry[IS_FOLDER] != 0;
    }

    private static void checkOffset(long offset) {
        if (offset < 0) {
            throw new IllegalArgumentException("the offset is negative");
        }
    }
}

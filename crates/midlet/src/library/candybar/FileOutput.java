package candybar;

import java.io.IOException;
import java.util.Vector;

/**
 * What goes to a file. Phones wrote each byte at once, so some games never flush or close their
 * save. Whatever has gathered is therefore sent a moment later, by a thread that then ends.
 */
final class FileOutput extends Outflow implements Runnable {
    private static final int MOMENT_MILLIS = 10;
    private static final Object LOCK = new Object();

    /** The streams that the next such thread will see to. Null if none is coming. */
    private static Vector unsent;

    private final String path;
    private long offset;
    private boolean isWatched;
    /** What that thread met with, kept for the game's next call. */
    private IOException failure;

    FileOutput(Streams connection, String path, long offset) {
        super(connection);
        this.path = path;
        this.offset = offset;
    }

    public synchronized void write(int value) throws IOException {
        super.write(value);
        watch();
    }

    public synchronized void write(byte[] bytes, int start, int length) throws IOException {
        super.write(bytes, start, length);
        watch();
    }

    /** This is often a whole save, which the game may read back at once. */
    public void write(byte[] bytes) throws IOException {
        super.write(bytes);
        drain();
    }

    public void flush() throws IOException {
        super.flush();
        throwFailure();
    }

    public void run() {
        try {
            Thread.sleep(MOMENT_MILLIS);
        } catch (InterruptedException never) {
            // No game has this thread.
        }
        Vector due;
        synchronized (LOCK) {
            due = unsent;
            unsent = null;
        }
        for (int i = 0; i < due.size(); i++) {
            ((FileOutput) due.elementAt(i)).settle();
        }
    }

    void send(byte[] chunk) throws IOException {
        throwFailure();
        Outside.onFile(Outside.WRITE, path, offset, chunk);
        offset += chunk.length;
    }

    void end() throws IOException {
        throwFailure();
    }

    private void watch() throws IOException {
        throwFailure();
        if (!isWatched) {
            synchronized (LOCK) {
                if (unsent == null) {
                    new Thread(this).start();
                    unsent = new Vector();
                }
                unsent.addElement(this);
            }
            isWatched = true;
        }
    }

    private synchronized void settle() {
        isWatched = false;
        try {
            drain();
        } catch (IOException thrown) {
            failure = thrown;
        }
    }

    private void throwFailure() throws IOException {
        if (failure != null) {
            throw failure;
        }
    }
}

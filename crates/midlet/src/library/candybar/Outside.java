package candybar;

import java.io.IOException;

/** Calls on the network and on files. Each blocks only its own thread. */
final class Outside {
    static final int HTTP = 0;
    static final int TCP = 1;
    static final int TLS = 2;
    static final int UDP = 3;
    static final int RECEIVE = 4;
    static final int SEND = 5;
    static final int END_OUTPUT = 6;
    static final int CLOSE = 7;

    static final int LOOK = 0;
    static final int LIST = 1;
    static final int MEASURE = 2;
    static final int SPACE = 3;
    static final int CREATE = 4;
    static final int DELETE = 5;
    static final int RENAME = 6;
    static final int TRUNCATE = 7;
    static final int READ = 8;
    static final int WRITE = 9;

    private Outside() {}

    /** Waits for a call's answer: null, or an array of bytes, longs or strings. */
    static Object await(int call) throws IOException {
        while (isPending(call, true)) {
            // The thread was parked, and has been woken.
        }
        try {
            return collect(call);
        } catch (NoSignal failure) {
            throw Radio.noSignal();
        }
    }

    static Object onConnection(int what, int connection, byte[] bytes) throws IOException {
        return await(askNetwork(what, connection, null, bytes));
    }

    /** Does not wait, since nothing depends on the answer. */
    static void close(int connection) {
        try {
            int call = askNetwork(CLOSE, connection, null, null);
            if (!isPending(call, false)) {
                collect(call);
            }
        } catch (IOException failure) {
            // Nothing is left to close.
        }
    }

    static Object onFile(int what, String path, long number, Object extra) throws IOException {
        return await(askFiles(what, path, number, extra));
    }

    /** The number is a port or a connection. A connection is named by the call that opens it. */
    static native int askNetwork(int what, int number, String[] texts, byte[] bytes)
            throws IOException;

    static native boolean isPending(int call, boolean parkIfSo);

    /** Decodes a file: URL's root and path, and refuses one that could lead anywhere else. */
    static native String decodePath(String escaped);

    /** In milliseconds since 1970. */
    static native long parseHttpDate(String text, long otherwise);

    private static native int askFiles(int what, String path, long number, Object extra)
            throws IOException;

    private static native Object collect(int call) throws IOException;
}

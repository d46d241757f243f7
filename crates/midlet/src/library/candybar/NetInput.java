package candybar;

import java.io.IOException;

/** What comes from a socket, or the body of a response. */
class NetInput extends Inflow {
    private static final int NO_CALL = 0;

    private final int id;
    private long promised;
    /** A call that available() has made without waiting for it. */
    private int call = NO_CALL;

    NetInput(Streams connection, int id, long length) {
        super(connection);
        this.id = id;
        promised = length;
    }

    /** Games poll this, so it must both ask for more and not block. */
    public int available() throws IOException {
        checkOpen();
        if (buffered() == 0 && expectsMore() && !Outside.isPending(ask(), false)) {
            fill();
        }
        return buffered();
    }

    byte[] fetch() throws IOException {
        int asked = ask();
        call = NO_CALL;
        byte[] chunk = (byte[]) Outside.await(asked);
        promised -= chunk.length;
        return chunk;
    }

    long promised() {
        return Math.max(promised, 0);
    }

    private int ask() throws IOException {
        if (call == NO_CALL) {
            call = Outside.askNetwork(Outside.RECEIVE, id, null, null);
        }
        return call;
    }
}

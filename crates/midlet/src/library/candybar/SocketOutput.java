package candybar;

import java.io.IOException;

/**
 * What goes to a socket. Many phones sent without being told to flush, and games count on it, so
 * each write leaves at once. Its answer is collected later, which is when a failure is thrown.
 */
final class SocketOutput extends Outflow {
    private static final int MAX_CALLS = 256;
    /** A write this large waits for its answer, so that little is ever on its way. */
    private static final int LARGE = 4096;

    private final int id;
    /** A ring of the calls whose answers are still to be collected. */
    private final int[] calls = new int[MAX_CALLS];
    private int oldest;
    private int count;

    SocketOutput(Streams connection, int id) {
        super(connection);
        this.id = id;
    }

    public void write(int value) throws IOException {
        super.write(value);
        drain();
    }

    public void write(byte[] bytes, int offset, int length) throws IOException {
        super.write(bytes, offset, length);
        drain();
    }

    void send(byte[] chunk) throws IOException {
        collect(MAX_CALLS - 1);
        int call = Outside.askNetwork(Outside.SEND, id, null, chunk);
        calls[(oldest + count++) % MAX_CALLS] = call;
        collect(chunk.length < LARGE ? MAX_CALLS : 0);
    }

    synchronized void end() throws IOException {
        collect(0);
        Outside.onConnection(Outside.END_OUTPUT, id, null);
    }

    /** Collects the answers that have come, and waits for more while over so many are owed. */
    private void collect(int mostOwed) throws IOException {
        while (count > mostOwed || (count > 0 && !Outside.isPending(calls[oldest], false))) {
            int call = calls[oldest];
            oldest = (oldest + 1) % MAX_CALLS;
            count--;
            Outside.await(call);
        }
    }
}

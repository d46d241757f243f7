package candybar;

import java.util.Date;
import javax.wireless.messaging.Message;

/** What text and binary messages share. */
abstract class Sms implements Message {
    private static final int SEGMENT_BITS = 140 * 8;
    /** The bytes of a segment's header: its length, the ports, and its place in a series. */
    private static final int LENGTH_BYTES = 1;
    private static final int PORT_BYTES = 6;
    private static final int SERIES_BYTES = 5;

    private String address;

    public String getAddress() {
        return address;
    }

    public void setAddress(String address) {
        this.address = address;
    }

    /** Only a message that was received has one. */
    public Date getTimestamp() {
        return null;
    }

    abstract int segments(boolean hasPort);

    /** How many segments hold this many characters or bytes, of so many bits each. */
    static int segments(int units, int bits, boolean hasPort) {
        int alone = hasPort ? LENGTH_BYTES + PORT_BYTES : 0;
        if (units <= (SEGMENT_BITS - alone * 8) / bits) {
            return 1;
        }
        int inSeries = LENGTH_BYTES + SERIES_BYTES + (hasPort ? PORT_BYTES : 0);
        return (units - 1) / ((SEGMENT_BITS - inSeries * 8) / bits) + 1;
    }
}

package candybar;

import javax.wireless.messaging.BinaryMessage;

/** A binary message. */
final class SmsData extends Sms implements BinaryMessage {
    private byte[] data;

    public byte[] getPayloadData() {
        return data;
    }

    public void setPayloadData(byte[] data) {
        this.data = data;
    }

    int segments(boolean hasPort) {
        return segments(data == null ? 0 : data.length, 8, hasPort);
    }
}

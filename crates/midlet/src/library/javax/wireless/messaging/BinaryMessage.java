package javax.wireless.messaging;

/** A message of bytes. */
public interface BinaryMessage extends Message {
    byte[] getPayloadData();

    void setPayloadData(byte[] data);
}

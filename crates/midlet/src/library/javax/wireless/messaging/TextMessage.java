package javax.wireless.messaging;

/** A message of text. */
public interface TextMessage extends Message {
    String getPayloadText();

    void setPayloadText(String text);
}

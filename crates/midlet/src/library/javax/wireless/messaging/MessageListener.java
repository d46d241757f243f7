package javax.wireless.messaging;

/** Hears of messages that arrive. */
public interface MessageListener {
    void notifyIncomingMessage(MessageConnection connection);
}

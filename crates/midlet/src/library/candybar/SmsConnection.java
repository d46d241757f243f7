package candybar;

import java.io.IOException;
import java.io.InterruptedIOException;
import javax.wireless.messaging.Message;
import javax.wireless.messaging.MessageConnection;
import javax.wireless.messaging.MessageListener;

/** Takes messages and sends none. None arrives either. */
final class SmsConnection implements MessageConnection {
    private static final int MAX_SEGMENTS = 255;

    /** Null for a connection that listens on a port. */
    private final String recipient;
    private boolean closed;

    SmsConnection(String address) {
        recipient = parse(address).host.length() == 0 ? null : address;
    }

    public Message newMessage(String type) {
        return newMessage(type, recipient);
    }

    public Message newMessage(String type, String address) {
        if (!TEXT_MESSAGE.equals(type) && !BINARY_MESSAGE.equals(type)) {
            throw new IllegalArgumentException("there is no message type " + type);
        }
        Sms message = TEXT_MESSAGE.equals(type) ? new SmsText() : new SmsData();
        message.setAddress(address);
        return message;
    }

    public void send(Message message) throws IOException {
        String address = message.getAddress();
        checkOpen();
        parse(address).withHost();
        int segments = numberOfSegments(message);
        if (segments == 0 || segments > MAX_SEGMENTS) {
            throw new IllegalArgumentException("the message is too long, or not from newMessage");
        }
        Radio.sendMessage(address);
    }

    public synchronized Message receive() throws IOException {
        checkListening();
        try {
            while (!closed) {
                wait();
            }
        } catch (InterruptedException interruption) {
            throw new InterruptedIOException();
        }
        throw new InterruptedIOException("the connection was closed");
    }

    public void setMessageListener(MessageListener listener) throws IOException {
        checkListening();
    }

    public int numberOfSegments(Message message) {
        if (!(message instanceof Sms)) {
            return 0;
        }
        String address = message.getAddress();
        boolean hasPort = address != null && address.lastIndexOf(':') > address.indexOf(':');
        return ((Sms) message).segments(hasPort);
    }

    public synchronized void close() {
        closed = true;
        notifyAll();
    }

    private static Url parse(String address) {
        Url url = new Url(address);
        boolean valid = url.host.length() == 0 ? url.port != Url.NO_PORT : isNumber(url.host);
        if (!valid || !url.scheme.equals("sms")) {
            throw new IllegalArgumentException("not an SMS address: " + address);
        }
        return url;
    }

    private static boolean isNumber(String number) {
        int start = number.startsWith("+") ? 1 : 0;
        for (int i = start; i < number.length(); i++) {
            if (!Character.isDigit(number.charAt(i))) {
                return false;
            }
        }
        return number.length() > start;
    }

    private void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("the connection is closed");
        }
    }

    private void checkListening() throws IOException {
        checkOpen();
        if (recipient != null) {
            throw new IOException("a connection to a number cannot receive");
        }
        Missing.report("SMS (none is sent or received)");
    }
}

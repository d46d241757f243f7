import java.io.IOException;
import javax.microedition.io.Connector;
import javax.wireless.messaging.BinaryMessage;
import javax.wireless.messaging.Message;
import javax.wireless.messaging.MessageConnection;
import javax.wireless.messaging.TextMessage;

/** SMS on the default phone. */
public class Messages extends Expect implements Runnable {
    private static MessageConnection client;
    private static MessageConnection server;

    public static void main(String[] arguments) throws IOException {
        same("1.1", System.getProperty("wireless.messaging.version"));
        opening("IAE", "sms://", "sms://+", "sms://12a", "sms://12:70000", "sms:12");
        client = (MessageConnection) Connector.open("sms://+123");
        server = (MessageConnection) Connector.open("sms://:5000");
        same("sms://+123", client.newMessage("text").getAddress());
        same("null", server.newMessage("binary").getAddress());

        // The most that fits in one segment, and in two.
        String[] to = {"sms://1", "sms://1:2"};
        int[][] limits = {{160, 306, 70, 134, 140, 268}, {152, 292, 66, 128, 133, 256}};
        for (int port = 0; port < 2; port++) {
            for (int i = 0; i < 6; i++) {
                char letter = "\u00e9\u4e2d\0".charAt(i / 2);
                int full = client.numberOfSegments(message(to[port], letter, limits[port][i]));
                int over = client.numberOfSegments(message(to[port], letter, limits[port][i] + 1));
                same(i % 2 == 0 ? "1 2" : "2 3", full + " " + over);
            }
        }
        same("2", "" + client.numberOfSegments(message(null, '{', 81)));

        new Messages().outcomes("ok ok IAE NPE IAE IAE IAE IOE IOE ok IIOE IOE IOE");
        done();
    }

    void attempt(int number) throws Exception {
        switch (number) {
            case 0: client.send(client.newMessage("text")); break;
            case 1: server.send(message("sms://456:7", '\0', 10)); break;
            case 2: client.newMessage("Text"); break;
            case 3: client.send(null); break;
            case 4: server.send(server.newMessage("text")); break;
            case 5: client.send(client.newMessage("text", "sms://:5000")); break;
            case 6: client.send(message("sms://1", '\0', 40000)); break;
            case 7: client.receive(); break;
            case 8: client.setMessageListener(null); break;
            case 9: server.setMessageListener(null); break;
            case 10: new Thread(this).start(); server.receive(); break;
            case 11: server.receive(); break;
            default: server.send(client.newMessage("text"));
        }
    }

    public void run() {
        try {
            Thread.sleep(100);
            server.close();
        } catch (Exception failure) {
            same("no failure", failure);
        }
    }

    /** Binary for the letter 0. */
    private static Message message(String address, char letter, int length) {
        if (letter == 0) {
            BinaryMessage data = (BinaryMessage) client.newMessage("binary", address);
            data.setPayloadData(new byte[length]);
            return data;
        }
        TextMessage text = (TextMessage) client.newMessage("text", address);
        text.setPayloadText(new String(new char[length]).replace('\0', letter));
        return text;
    }
}

import javax.microedition.io.Connector;
import javax.wireless.messaging.MessageConnection;

/** SMS on a phone that is set to let it fail. */
public class Unsent extends Expect {
    private MessageConnection connection;

    public static void main(String[] arguments) {
        new Unsent().outcomes("ok IOE");
        done();
    }

    void attempt(int number) throws Exception {
        if (number == 0) {
            connection = (MessageConnection) Connector.open("sms://123");
        } else {
            connection.send(connection.newMessage(MessageConnection.TEXT_MESSAGE));
        }
    }
}

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import javax.microedition.io.Connector;
import javax.microedition.io.Datagram;
import javax.microedition.io.DatagramConnection;
import javax.microedition.io.HttpConnection;
import javax.microedition.io.SocketConnection;

/** Talks to the test's server, which is at the attribute Url. */
public class Caller extends Scenes {
    private String url;

    void play(String scene) throws Exception {
        url = getAppProperty("Url");
        switch (scene) {
            case "post": post(); break;
            case "inject": inject(); break;
            case "cancel": cancel(); break;
            case "echo": echo(); break;
            case "datagram": datagram(); break;
            case "player": say(typeOfSound(url + "/old")); break;
            default: say(readAll(Connector.openInputStream(url)));
        }
    }

    private void post() throws IOException {
        HttpConnection http = (HttpConnection) Connector.open(url + "/a b?c=\r\nd#e");
        http.setRequestMethod(HttpConnection.POST);
        http.setRequestProperty("X-Level", "3");
        http.setRequestProperty("Content-Length", "1");
        OutputStream body = http.openOutputStream();
        body.write("score".getBytes());
        body.flush();
        body.write("=12".getBytes());
        say(http.getResponseCode() + " " + http.getResponseMessage());
        say(http.getType() + " " + http.getLength() + " " + http.getDate());
        say(http.getHeaderFieldKey(0) + " " + http.getHeaderField(99));
        DataInputStream in = http.openDataInputStream();
        http.close();
        say(readAll(in));
    }

    private void inject() throws IOException {
        HttpConnection http = (HttpConnection) Connector.open(url);
        http.setRequestProperty("X-Name", "a\r\nX-Forged: b");
        say(http.getResponseCode());
    }

    private void cancel() throws IOException {
        final HttpConnection http = (HttpConnection) Connector.open(url);
        new Thread() {
            public void run() {
                try {
                    sleep(30);
                    http.close();
                } catch (IOException | InterruptedException failure) {
                    say(failure);
                }
            }
        }.start();
        say(http.getResponseCode());
    }

    /** One thread waits to read while the other writes, with no flush. */
    private void echo() throws Exception {
        SocketConnection socket = (SocketConnection) Connector.open(url + ";deviceside=true");
        final DataInputStream in = socket.openDataInputStream();
        Thread reader = new Thread() {
            public void run() {
                try {
                    say(in.readUTF());
                    while (in.available() == 0) {
                        Thread.yield();
                    }
                    in.readFully(new byte[100_000]);
                    say(in.readInt() + " " + in.read());
                } catch (IOException failure) {
                    say(failure);
                }
            }
        };
        reader.start();
        Thread.sleep(30);
        DataOutputStream out = socket.openDataOutputStream();
        out.writeUTF("hello");
        out.write(new byte[100_000]);
        out.writeInt(42);
        out.close();
        reader.join();
    }

    private void datagram() throws IOException {
        DatagramConnection link = (DatagramConnection) Connector.open(url);
        Datagram packet = link.newDatagram(64);
        packet.reset();
        packet.writeUTF("ping");
        link.send(packet);
        packet.setLength(64);
        link.receive(packet);
        say(packet.getLength() + " " + packet.readUTF());
    }
}

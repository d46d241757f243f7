package candybar;

import java.io.IOException;
import javax.microedition.io.Datagram;
import javax.microedition.io.UDPDatagramConnection;

/** UDP to and from one address. */
final class DatagramLink implements UDPDatagramConnection {
    private static final int MAX_LENGTH = 65507;
    private static final int NOMINAL_LENGTH = 1472;

    private final String address;
    private final int id;
    /** The address and the port at this end. */
    private final String[] local;
    private boolean closed;

    DatagramLink(Url url) throws IOException {
        address = Packet.addressOf(url.text);
        id = Outside.askNetwork(Outside.UDP, url.port, new String[] {url.host}, null);
        local = (String[]) Outside.await(id);
    }

    public int getMaximumLength() throws IOException {
        checkOpen();
        return MAX_LENGTH;
    }

    public int getNominalLength() throws IOException {
        checkOpen();
        return NOMINAL_LENGTH;
    }

    public void send(Datagram datagram) throws IOException {
        checkOpen();
        if (datagram.getAddress() != null && !datagram.getAddress().equals(address)) {
            throw new IOException("this connection sends only to " + address);
        }
        byte[] bytes = new byte[datagram.getLength()];
        System.arraycopy(datagram.getData(), datagram.getOffset(), bytes, 0, bytes.length);
        Outside.onConnection(Outside.SEND, id, bytes);
    }

    public void receive(Datagram datagram) throws IOException {
        checkOpen();
        byte[] bytes = (byte[]) Outside.onConnection(Outside.RECEIVE, id, null);
        int length = Math.min(bytes.length, datagram.getLength());
        System.arraycopy(bytes, 0, datagram.getData(), datagram.getOffset(), length);
        datagram.setData(datagram.getData(), datagram.getOffset(), length);
        datagram.setAddress(address);
    }

    public Datagram newDatagram(int size) throws IOException {
        return newDatagram(size, address);
    }

    public Datagram newDatagram(int size, String address) throws IOException {
        if (size < 0 || size > MAX_LENGTH) {
            throw new IllegalArgumentException("a datagram cannot have " + size + " bytes");
        }
        return newDatagram(new byte[size], size, address);
    }

    public Datagram newDatagram(byte[] buffer, int size) throws IOException {
        return newDatagram(buffer, size, address);
    }

    public Datagram newDatagram(byte[] buffer, int size, String address) throws IOException {
        checkOpen();
        Packet packet = new Packet();
        packet.setData(buffer, 0, size);
        packet.setAddress(address);
        return packet;
    }

    public String getLocalAddress() throws IOException {
        checkOpen();
        return local[0];
    }

    public int getLocalPort() throws IOException {
        checkOpen();
        return Integer.parseInt(local[1]);
    }

    public void close() {
        if (!closed) {
            closed = true;
            Outside.close(id);
        }
    }

    private void checkOpen() throws IOException {
        if (closed) {
            throw new IOException("the connection is closed");
        }
    }
}

package javax.bluetooth;

import java.io.IOException;
import javax.microedition.io.Connection;

/** Packets over Bluetooth. */
public interface L2CAPConnection extends Connection {
    int DEFAULT_MTU = 672;
    int MINIMUM_MTU = 48;

    int getTransmitMTU() throws IOException;

    int getReceiveMTU() throws IOException;

    void send(byte[] data) throws IOException;

    int receive(byte[] buffer) throws IOException;

    boolean ready() throws IOException;
}

package javax.bluetooth;

import candybar.Radio;
import java.io.IOException;
import javax.microedition.io.Connection;

/** Another device, which is never in reach. */
public class RemoteDevice {
    private final String address;

    protected RemoteDevice(String address) {
        if (address.length() != 12 || !UUID.isHex(address) || address.equals(LocalDevice.ADDRESS)) {
            throw new IllegalArgumentException("not another device's address: " + address);
        }
        this.address = address.toUpperCase();
    }

    public static RemoteDevice getRemoteDevice(Connection connection) throws IOException {
        throw LocalDevice.notBluetooth(connection);
    }

    public final String getBluetoothAddress() {
        return address;
    }

    public String getFriendlyName(boolean alwaysAsk) throws IOException {
        throw Radio.bluetoothIsOff();
    }

    public boolean authenticate() throws IOException {
        throw Radio.bluetoothIsOff();
    }

    public boolean authorize(Connection connection) throws IOException {
        throw LocalDevice.notBluetooth(connection);
    }

    public boolean encrypt(Connection connection, boolean on) throws IOException {
        throw LocalDevice.notBluetooth(connection);
    }

    public boolean isAuthorized(Connection connection) throws IOException {
        throw LocalDevice.notBluetooth(connection);
    }

    public boolean isTrustedDevice() {
        return false;
    }

    public boolean isAuthenticated() {
        return false;
    }

    public boolean isEncrypted() {
        return false;
    }

    public boolean equals(Object other) {
        return other instanceof RemoteDevice && address.equals(((RemoteDevice) other).address);
    }

    public int hashCode() {
        return address.hashCode();
    }
}

package javax.bluetooth;

import java.io.IOException;

/** Bluetooth cannot do this in its present state. */
public class BluetoothStateException extends IOException {
    public BluetoothStateException() {}

    public BluetoothStateException(String message) {
        super(message);
    }
}

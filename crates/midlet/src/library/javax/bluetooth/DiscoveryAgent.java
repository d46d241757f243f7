package javax.bluetooth;

import candybar.Radio;
import java.util.Objects;

/** Would search for devices and services, if Bluetooth were on. */
public class DiscoveryAgent {
    public static final int NOT_DISCOVERABLE = 0;
    public static final int GIAC = 0x9e8b33;
    public static final int LIAC = 0x9e8b00;
    public static final int CACHED = 0;
    public static final int PREKNOWN = 1;

    private static final int LAST_ACCESS_CODE = 0x9e8b3f;

    DiscoveryAgent() {}

    public RemoteDevice[] retrieveDevices(int option) {
        if (option != CACHED && option != PREKNOWN) {
            throw new IllegalArgumentException("there is no option " + option);
        }
        return null;
    }

    public boolean startInquiry(int accessCode, DiscoveryListener listener)
            throws BluetoothStateException {
        Objects.requireNonNull(listener);
        checkAccessCode(accessCode);
        throw Radio.bluetoothIsOff();
    }

    public boolean cancelInquiry(DiscoveryListener listener) {
        Objects.requireNonNull(listener);
        return false;
    }

    public int searchServices(
            int[] attributes, UUID[] services, RemoteDevice device, DiscoveryListener listener)
            throws BluetoothStateException {
        Objects.requireNonNull(device);
        Objects.requireNonNull(listener);
        if (services.length == 0) {
            throw new IllegalArgumentException("no service to search for");
        }
        throw Radio.bluetoothIsOff();
    }

    public boolean cancelServiceSearch(int transaction) {
        return false;
    }

    public String selectService(UUID service, int security, boolean master)
            throws BluetoothStateException {
        Objects.requireNonNull(service);
        if (security < 0 || security > ServiceRecord.AUTHENTICATE_ENCRYPT) {
            throw new IllegalArgumentException("there is no security level " + security);
        }
        throw Radio.bluetoothIsOff();
    }

    static void checkAccessCode(int code) {
        if (code < LIAC || code > LAST_ACCESS_CODE) {
            throw new IllegalArgumentException("there is no access code " + code);
        }
    }
}

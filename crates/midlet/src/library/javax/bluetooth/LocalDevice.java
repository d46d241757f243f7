package javax.bluetooth;

import candybar.Radio;
import java.util.Objects;
import javax.microedition.io.Connection;

/** The phone's Bluetooth, which is off. Games may look at it: only using it fails. */
public class LocalDevice {
    static final String ADDRESS = "020000000001";

    private static final int CELLULAR_PHONE = 0x204;
    private static final LocalDevice DEVICE = new LocalDevice();
    private static final String[][] PROPERTIES = {
        {"bluetooth.connected.devices.max", "1"},
        {"bluetooth.connected.inquiry", "false"},
        {"bluetooth.connected.inquiry.scan", "false"},
        {"bluetooth.connected.page", "false"},
        {"bluetooth.connected.page.scan", "false"},
        {"bluetooth.l2cap.receiveMTU.max", "672"},
        {"bluetooth.master.switch", "false"},
        {"bluetooth.sd.attr.retrievable.max", "16"},
        {"bluetooth.sd.trans.max", "1"},
    };

    private final DiscoveryAgent agent = new DiscoveryAgent();

    private LocalDevice() {}

    public static LocalDevice getLocalDevice() throws BluetoothStateException {
        return DEVICE;
    }

    public static boolean isPowerOn() {
        return false;
    }

    public static String getProperty(String name) {
        for (String[] property : PROPERTIES) {
            if (property[0].equals(name)) {
                return property[1];
            }
        }
        return "bluetooth.api.version".equals(name) ? System.getProperty(name) : null;
    }

    public DiscoveryAgent getDiscoveryAgent() {
        return agent;
    }

    public String getFriendlyName() {
        return "Candybar";
    }

    public String getBluetoothAddress() {
        return ADDRESS;
    }

    public DeviceClass getDeviceClass() {
        return new DeviceClass(CELLULAR_PHONE);
    }

    public int getDiscoverable() {
        return DiscoveryAgent.NOT_DISCOVERABLE;
    }

    public boolean setDiscoverable(int mode) throws BluetoothStateException {
        if (mode == DiscoveryAgent.NOT_DISCOVERABLE) {
            return true;
        }
        DiscoveryAgent.checkAccessCode(mode);
        throw Radio.bluetoothIsOff();
    }

    public ServiceRecord getRecord(Connection notifier) {
        throw notBluetooth(notifier);
    }

    public void updateRecord(ServiceRecord record) throws ServiceRegistrationException {
        Objects.requireNonNull(record);
        throw new ServiceRegistrationException(Radio.bluetoothIsOff().getMessage());
    }

    /** No Bluetooth connection ever opens, so any that a game holds is of another kind. */
    static IllegalArgumentException notBluetooth(Connection connection) {
        Objects.requireNonNull(connection);
        return new IllegalArgumentException("not a Bluetooth connection");
    }
}

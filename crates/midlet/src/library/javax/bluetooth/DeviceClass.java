package javax.bluetooth;

/** What kind of thing a device is. */
public class DeviceClass {
    private final int record;

    public DeviceClass(int record) {
        if (record >>> 24 != 0) {
            throw new IllegalArgumentException("a device class has 24 bits");
        }
        this.record = record;
    }

    public int getServiceClasses() {
        return record & 0xffe000;
    }

    public int getMajorDeviceClass() {
        return record & 0x1f00;
    }

    public int getMinorDeviceClass() {
        return record & 0xfc;
    }
}

package javax.bluetooth;

/** Hears of the devices and services that a search finds. */
public interface DiscoveryListener {
    int INQUIRY_COMPLETED = 0;
    int INQUIRY_TERMINATED = 5;
    int INQUIRY_ERROR = 7;
    int SERVICE_SEARCH_COMPLETED = 1;
    int SERVICE_SEARCH_TERMINATED = 2;
    int SERVICE_SEARCH_ERROR = 3;
    int SERVICE_SEARCH_NO_RECORDS = 4;
    int SERVICE_SEARCH_DEVICE_NOT_REACHABLE = 6;

    void deviceDiscovered(RemoteDevice device, DeviceClass kind);

    void servicesDiscovered(int transaction, ServiceRecord[] records);

    void serviceSearchCompleted(int transaction, int outcome);

    void inquiryCompleted(int outcome);
}

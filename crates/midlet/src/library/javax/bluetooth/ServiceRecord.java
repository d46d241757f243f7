package javax.bluetooth;

import java.io.IOException;

/** The attributes of a service that a device offers. */
public interface ServiceRecord {
    int NOAUTHENTICATE_NOENCRYPT = 0;
    int AUTHENTICATE_NOENCRYPT = 1;
    int AUTHENTICATE_ENCRYPT = 2;

    DataElement getAttributeValue(int id);

    RemoteDevice getHostDevice();

    int[] getAttributeIDs();

    boolean populateRecord(int[] ids) throws IOException;

    String getConnectionURL(int security, boolean mustBeMaster);

    void setDeviceServiceClasses(int classes);

    boolean setAttributeValue(int id, DataElement value);
}

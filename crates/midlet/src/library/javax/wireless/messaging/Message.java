package javax.wireless.messaging;

import java.util.Date;

/** A short message of any kind. */
public interface Message {
    String getAddress();

    void setAddress(String address);

    Date getTimestamp();
}

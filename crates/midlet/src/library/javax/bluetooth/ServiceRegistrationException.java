package javax.bluetooth;

import java.io.IOException;

/** A service could not be advertised. */
public class ServiceRegistrationException extends IOException {
    public ServiceRegistrationException() {}

    public ServiceRegistrationException(String message) {
        super(message);
    }
}

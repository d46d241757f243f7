package javax.microedition.io;

import java.io.IOException;

/** The target of a connection is absent, or its protocol is not supported. */
public class ConnectionNotFoundException extends IOException {
    public ConnectionNotFoundException() {}

    public ConnectionNotFoundException(String message) {
        super(message);
    }
}

package javax.microedition.io;

import javax.microedition.pki.Certificate;

/** What the two ends of a secure connection agreed on. */
public interface SecurityInfo {
    Certificate getServerCertificate();

    String getProtocolVersion();

    String getProtocolName();

    String getCipherSuite();
}

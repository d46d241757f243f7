package candybar;

import javax.microedition.io.SecurityInfo;
import javax.microedition.pki.Certificate;

/** A secure connection. Its certificate was verified for the host; the other details are stock. */
final class Security implements SecurityInfo, Certificate {
    private final String host;

    Security(String host) {
        Missing.report("the details of certificates");
        this.host = host;
    }

    public Certificate getServerCertificate() {
        return this;
    }

    public String getProtocolName() {
        return "TLS";
    }

    public String getProtocolVersion() {
        return "3.3";
    }

    public String getCipherSuite() {
        return "unknown";
    }

    public String getSubject() {
        return "CN=" + host;
    }

    public String getIssuer() {
        return "CN=unknown";
    }

    public String getType() {
        return "X.509";
    }

    public String getVersion() {
        return "2";
    }

    public String getSigAlgName() {
        return "unknown";
    }

    public long getNotBefore() {
        return 0;
    }

    public long getNotAfter() {
        return Long.MAX_VALUE;
    }

    public String getSerialNumber() {
        return null;
    }
}

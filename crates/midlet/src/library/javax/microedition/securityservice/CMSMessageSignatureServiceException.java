package javax.microedition.securityservice;

/** Says why nothing was signed. */
public final class CMSMessageSignatureServiceException extends Exception {
    public static final byte CRYPTO_FAILURE = 1;
    public static final byte CRYPTO_FORMAT_ERROR = 2;
    public static final byte CRYPTO_NO_DETACHED_SIG = 3;
    public static final byte CRYPTO_NO_OPAQUE_SIG = 4;
    public static final byte SE_BUSY = 5;
    public static final byte SE_FAILURE = 6;
    public static final byte SE_CRYPTO_FAILURE = 7;
    public static final byte CRYPTO_NO_CERTIFICATE = 8;

    private final byte reason;

    public CMSMessageSignatureServiceException(byte reason) {
        this.reason = reason;
    }

    public byte getReason() {
        return reason;
    }
}

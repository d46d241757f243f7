package javax.microedition.securityservice;

import candybar.Missing;

/** Signs with the keys on a smart card, of which this phone has none. */
public final class CMSMessageSignatureService {
    public static final int SIG_INCLUDE_CONTENT = 1;
    public static final int SIG_INCLUDE_CERTIFICATE = 2;

    private CMSMessageSignatureService() {}

    public static byte[] sign(String text, int options, String[] authorities, String prompt)
            throws CMSMessageSignatureServiceException {
        throw refusal(options);
    }

    public static byte[] authenticate(byte[] data, int options, String[] authorities, String prompt)
            throws CMSMessageSignatureServiceException {
        throw refusal(options);
    }

    public static byte[] authenticate(String text, int options, String[] authorities, String prompt)
            throws CMSMessageSignatureServiceException {
        throw refusal(options);
    }

    private static CMSMessageSignatureServiceException refusal(int options) {
        if ((options & ~(SIG_INCLUDE_CONTENT | SIG_INCLUDE_CERTIFICATE)) != 0) {
            throw new IllegalArgumentException("no such options: " + options);
        }
        Missing.report("a smart card");
        return new CMSMessageSignatureServiceException(
                CMSMessageSignatureServiceException.SE_FAILURE);
    }
}

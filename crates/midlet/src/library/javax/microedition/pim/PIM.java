package javax.microedition.pim;

import candybar.Missing;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UnsupportedEncodingException;

/** The personal data of a phone that has no lists of it. */
public abstract class PIM {
    public static final int CONTACT_LIST = 1;
    public static final int EVENT_LIST = 2;
    public static final int TODO_LIST = 3;
    public static final int READ_ONLY = 1;
    public static final int WRITE_ONLY = 2;
    public static final int READ_WRITE = 3;

    private static final PIM INSTANCE = new PIM() {};

    protected PIM() {}

    public static PIM getInstance() {
        Missing.report("contacts and the calendar (there are none)");
        return INSTANCE;
    }

    public PIMList openPIMList(int type, int mode) throws PIMException {
        throw unsupported();
    }

    public PIMList openPIMList(int type, int mode, String name) throws PIMException {
        throw unsupported();
    }

    public String[] listPIMLists(int type) {
        return new String[0];
    }

    public PIMItem[] fromSerialFormat(InputStream stream, String encoding)
            throws PIMException, UnsupportedEncodingException {
        throw unsupported();
    }

    public void toSerialFormat(PIMItem item, OutputStream stream, String encoding, String format)
            throws PIMException, UnsupportedEncodingException {
        throw unsupported();
    }

    public String[] supportedSerialFormats(int type) {
        return new String[0];
    }

    private static PIMException unsupported() {
        return new PIMException("this phone has no such list", PIMException.FEATURE_NOT_SUPPORTED);
    }
}

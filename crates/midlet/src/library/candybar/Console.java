package candybar;

import java.io.OutputStream;

/** What lies under System.out and System.err. */
public final class Console extends OutputStream {
    private final boolean isError;

    public Console(boolean isError) {
        this.isError = isError;
    }

    public void write(int value) {
        print(new String(new byte[] {(byte) value}));
    }

    public void write(byte[] bytes, int offset, int length) {
        print(new String(bytes, offset, length));
    }

    /** Takes text as it is, so that none is lost to the default charset. */
    public native void print(String text);
}

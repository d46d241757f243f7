package java.io;

/** Bytes are not modified UTF-8, or a string is too long for it. */
public class UTFDataFormatException extends IOException {
    public UTFDataFormatException() {}

    public UTFDataFormatException(String message) {
        super(message);
    }
}

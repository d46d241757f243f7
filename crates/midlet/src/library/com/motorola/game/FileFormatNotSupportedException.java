package com.motorola.game;

/** Says that a sound cannot be read. */
public class FileFormatNotSupportedException extends RuntimeException {
    public FileFormatNotSupportedException(String message) {
        super(message);
    }

    public FileFormatNotSupportedException(Exception cause) {
        super(cause.getMessage());
    }

    public FileFormatNotSupportedException(String message, Exception cause) {
        super(message);
    }
}

package com.nokia.mid.ui;

/** Says that a note could not be changed. */
public class SoftNotificationException extends Exception {
    private int errorCode;

    protected SoftNotificationException() {}

    public SoftNotificationException(String message) {
        super(message);
    }

    public SoftNotificationException(String message, int errorCode) {
        super(message);
        this.errorCode = errorCode;
    }

    public int getErrorCode() {
        return errorCode;
    }
}

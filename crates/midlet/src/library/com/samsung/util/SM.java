package com.samsung.util;

/** A short message. */
public class SM {
    private static final int MAX_LENGTH = 80;

    private String destination;
    private String callback;
    private String text;

    public SM() {}

    public SM(String destination, String callback, String text) {
        this.destination = destination;
        this.callback = callback;
        setData(text);
    }

    public String getDestAddress() {
        return destination;
    }

    public void setDestAddress(String address) {
        destination = address;
    }

    public String getCallbackAddress() {
        return callback;
    }

    public void setCallbackAddress(String address) {
        callback = address;
    }

    public String getData() {
        return text;
    }

    public void setData(String text) {
        if (text != null && text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a message holds " + MAX_LENGTH + " characters");
        }
        this.text = text;
    }
}

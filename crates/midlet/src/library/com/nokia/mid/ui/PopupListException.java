package com.nokia.mid.ui;

/** Says that a popup list was misused. */
public class PopupListException extends RuntimeException {
    public PopupListException(String message) {
        super(message);
    }
}

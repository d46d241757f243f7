package com.siemens.mp;

/** Says that the user would not allow something. */
public class NotAllowedException extends Exception {
    public NotAllowedException() {}

    public NotAllowedException(String message) {
        super(message);
    }
}

package com.siemens.mp.media;

/** Says that something cannot be played. */
public class MediaException extends Exception {
    public MediaException() {}

    public MediaException(String reason) {
        super(reason);
    }
}

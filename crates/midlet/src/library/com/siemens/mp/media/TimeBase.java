package com.siemens.mp.media;

/** A clock that counts microseconds. */
public interface TimeBase {
    long getTime();
}

package com.siemens.mp.resource;

/** The phone's own symbols. */
public class Resource {
    /** The character that stands for the joystick's press in a soft key's label. */
    public static char getCenterKeyIcon(int id) {
        return '\u25cf';
    }
}

package com.motorola.multimedia;

import candybar.Missing;

/** The backlight, which is always on. */
public class Lighting {
    public static void backlightOn() {}

    public static void backlightOff() {
        Missing.lights();
    }
}

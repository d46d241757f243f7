package com.siemens.mp.game;

import candybar.Missing;

/** The backlight, which is always on. */
public class Light {
    public static void setLightOn() {}

    public static void setLightOff() {
        Missing.lights();
    }
}

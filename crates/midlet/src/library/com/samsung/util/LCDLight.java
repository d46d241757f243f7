package com.samsung.util;

import candybar.Missing;

/** The backlight, which is always on. */
public class LCDLight {
    public static boolean isSupported() {
        return true;
    }

    public static void on(int duration) {}

    public static void off() {
        Missing.lights();
    }
}

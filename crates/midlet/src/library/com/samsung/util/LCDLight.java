package com.samsung.util;

import candybar.Missing;

/** The backlight, which is always on. */
public final class LCDLight {
    public static boolean isSupported() {
        return true;
    }

    public static void on(int duration) {
        if (duration < 0) {
            throw new IllegalArgumentException("a duration is negative");
        }
    }

    public static void off() {
        Missing.lights();
    }
}

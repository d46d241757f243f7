package com.samsung.util;

import candybar.Missing;

/** The vibrator, which is pretended. */
public class Vibration {
    public static boolean isSupported() {
        return true;
    }

    public static void start(int duration, int strength) {
        Missing.vibration();
    }

    public static void stop() {}
}

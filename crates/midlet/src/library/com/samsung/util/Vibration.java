package com.samsung.util;

import candybar.Missing;

/** The vibrator, which is pretended. */
public final class Vibration {
    public static boolean isSupported() {
        return true;
    }

    public static void start(int duration, int strength) {
        if (duration < 0) {
            throw new IllegalArgumentException("a duration is negative");
        }
        Missing.vibration();
    }

    public static void stop() {}
}

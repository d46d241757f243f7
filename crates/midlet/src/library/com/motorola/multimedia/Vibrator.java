package com.motorola.multimedia;

import candybar.Missing;

/** The vibrator, which is pretended. */
public class Vibrator {
    public static void vibrateFor(int duration) {
        Missing.vibration();
    }

    public static void vibratePeriodically(int period) {
        Missing.vibration();
    }

    public static void vibratePeriodically(int timeOn, int timeOff) {
        Missing.vibration();
    }

    public static void vibratorOn() {
        Missing.vibration();
    }

    public static void vibratorOff() {}

    public static void setVibrateTone(int tone) {}
}

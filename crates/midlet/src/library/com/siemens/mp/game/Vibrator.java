package com.siemens.mp.game;

import candybar.Missing;

/** The vibrator, which is pretended. */
public class Vibrator {
    public static void startVibrator() {
        Missing.vibration();
    }

    public static void triggerVibrator(int duration) {
        Missing.vibration();
    }

    public static void stopVibrator() {}
}

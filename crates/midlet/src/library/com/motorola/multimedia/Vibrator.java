package com.motorola.multimedia;

import candybar.Missing;
import java.util.TimerTask;

/** The vibrator, which is pretended. */
public class Vibrator extends TimerTask {
    public static final int MAX_VIBRATE_TIME = 300000;
    public static final int MIN_PAUSE_TIME = 2000;

    public static final int VIBRATE_SILENT = 0;
    public static final int VIBRATE_SHORT = 1;
    public static final int VIBRATE_LONG = 2;
    public static final int VIBRATE_2SHORT = 3;
    public static final int VIBRATE_SHORT_LONG = 4;
    public static final int VIBRATE_PULSE = 5;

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

    public void run() {}
}

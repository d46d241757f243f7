package com.siemens.mp.m55;

import candybar.Missing;

/** The lights on the phone's sides, which are pretended. */
public class Ledcontrol {
    public static final int LED_TOP = 0;
    public static final int LED_BOTTOM = 1;

    public static final int P_SPEED = 0;
    public static final int P_LIGHTHOUSE = 1;
    public static final int P_WAVE = 2;
    public static final int P_BEAT = 3;
    public static final int P_RUNWAY = 4;
    public static final int P_TRANCE = 5;
    public static final int P_ETERNITY = 6;
    public static final int P_STROBO = 7;
    public static final int P_LIMELIGHT = 8;
    public static final int P_NORMAL_BLINKING = 9;
    public static final int P_PULSATING = 10;
    public static final int P_CONSTANLY_LITEUP = 11;
    public static final int P_IDLE = 12;

    public static void switchON(int led) {
        Missing.lights();
    }

    public static void switchOFF(int led) {}

    public static void playPattern(int pattern) {
        Missing.lights();
    }

    public static void stopPattern() {}
}

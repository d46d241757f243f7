package com.nokia.mid.ui;

import candybar.Missing;

/** The lights and the vibrator, which are pretended: few games are ready for a refusal. */
public class DeviceControl {
    private DeviceControl() {}

    public static void setLights(int light, int level) {
        require(light == 0 && level >= 0 && level <= 100, "no such light or level");
        // The screen is always fully lit, which is all that most games ask.
        if (level < 100) {
            Missing.lights();
        }
    }

    public static void flashLights(long duration) {
        require(duration >= 0, "a duration is negative");
        if (duration > 0) {
            Missing.lights();
        }
    }

    public static void startVibra(int frequency, long duration) {
        require(frequency >= 0 && frequency <= 100, "a frequency is outside 0 to 100");
        require(duration >= 0, "a duration is negative");
        if (frequency > 0 && duration > 0) {
            Missing.vibration();
        }
    }

    public static void stopVibra() {}

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}

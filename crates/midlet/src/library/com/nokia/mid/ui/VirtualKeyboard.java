package com.nokia.mid.ui;

import candybar.Missing;

/** A touch phone's keyboard on the screen. This phone has keys, so it never opens. */
public class VirtualKeyboard {
    public static final int CUSTOM_KEYBOARD = 1;
    public static final int SYSTEM_KEYBOARD = 2;

    private VirtualKeyboard() {}

    /** There is no such command to hide, but one that is wanted is missed. */
    public static void hideOpenKeypadCommand(boolean hide) {
        if (!hide) {
            Missing.report("a keyboard on the screen");
        }
    }

    public static void suppressSizeChanged(boolean suppress) {}

    public static void setVisibilityListener(KeyboardVisibilityListener listener) {}

    public static boolean isVisible() {
        return false;
    }

    public static int getXPosition() {
        return 0;
    }

    public static int getYPosition() {
        return 0;
    }

    public static int getWidth() {
        return 0;
    }

    public static int getHeight() {
        return 0;
    }
}

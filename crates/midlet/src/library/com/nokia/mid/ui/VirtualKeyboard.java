package com.nokia.mid.ui;

import candybar.Missing;

/** A touch phone's keyboard on the screen. This phone has keys, so it never opens. */
public class VirtualKeyboard {
    public static final int CUSTOM_KEYBOARD = 1;
    public static final int SYSTEM_KEYBOARD = 2;

    public static final int VKB_TYPE_ITUT = 1;
    public static final int VKB_TYPE_GAME = 3;

    public static final int VKB_MODE_DEFAULT = 0;
    public static final int VKB_MODE_NUMERIC = 1;
    public static final int VKB_MODE_ALPHA_LOWER_CASE = 2;
    public static final int VKB_MODE_ALPHA_UPPER_CASE = 3;
    public static final int VKB_MODE_ALPHA_UPPER_CASE_LOCKED = 4;

    private VirtualKeyboard() {}

    public static CustomKeyboardControl getCustomKeyboardControl() {
        return UnseenKeyboard.ONLY;
    }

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

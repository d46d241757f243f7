package com.nokia.mid.ui.orientation;

import candybar.Missing;
import candybar.Running;

/** Which way up the screen is. It stays as the user set it, so listeners never hear anything. */
public class Orientation {
    public static final int ORIENTATION_PORTRAIT = 1;
    public static final int ORIENTATION_LANDSCAPE = 2;
    public static final int ORIENTATION_PORTRAIT_180 = 3;
    public static final int ORIENTATION_LANDSCAPE_180 = 4;

    private Orientation() {}

    public static int getAppOrientation() {
        boolean wide = Running.screenWidth() > Running.screenHeight();
        return wide ? ORIENTATION_LANDSCAPE : ORIENTATION_PORTRAIT;
    }

    public static int getDisplayOrientation() {
        return getAppOrientation();
    }

    public static void setAppOrientation(int orientation) {
        if (orientation < ORIENTATION_PORTRAIT || orientation > ORIENTATION_LANDSCAPE_180) {
            throw new IllegalArgumentException("no such orientation: " + orientation);
        }
        if (orientation % 2 != getAppOrientation() % 2) {
            Missing.report("turning the screen (give the game one with its sides swapped)");
        }
    }

    public static void addOrientationListener(OrientationListener listener) {
        if (listener == null) {
            throw new NullPointerException();
        }
    }

    public static void removeOrientationListener(OrientationListener listener) {}
}

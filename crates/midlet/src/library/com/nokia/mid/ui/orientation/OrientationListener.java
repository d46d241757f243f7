package com.nokia.mid.ui.orientation;

/** Hears when the phone is turned. */
public interface OrientationListener {
    void displayOrientationChanged(int orientation);
}

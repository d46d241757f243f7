package com.nokia.mid.ui;

/** Hears an analogue stick, which this phone lacks. */
public interface JoystickEventListener {
    void joystickEvent(int x, int y);
}

package com.nokia.mid.ui;

/** Hears when a keyboard on the screen opens and closes. */
public interface KeyboardVisibilityListener {
    void showNotify(int keyboard);

    void hideNotify(int keyboard);
}

package com.nokia.mid.ui;

/** What a text editor has on S60 alone. Programs cast an editor to it. */
public interface S60TextEditor {
    int TOUCH_INPUT_ALL_AVAILABLE = 0;
    int TOUCH_INPUT_HWR = 1;
    int TOUCH_INPUT_VKB = 2;
    int TOUCH_INPUT_FSQ = 4;
    int TOUCH_INPUT_ITUT = 8;
    int TOUCH_INPUT_FSC = 16;
    int TOUCH_INPUT_MINI_ITUT = 32;

    int ACTION_VIRTUAL_KEYBOARD_OPEN = 0x1000;
    int ACTION_VIRTUAL_KEYBOARD_CLOSE = 0x2000;

    int[] getIndicatorSize();

    void setIndicatorLocation(int x, int y);

    void setIndicatorVisibility(boolean visible);

    void setDefaultIndicators();

    int getDisabledTouchInputModes();

    void setDisabledTouchInputModes(int modes);

    int getPreferredTouchMode();

    void setPreferredTouchMode(int mode);

    boolean isTouchEnabled();

    void setTouchEnabled(boolean enabled);

    void setCaretXY(int x, int y);
}

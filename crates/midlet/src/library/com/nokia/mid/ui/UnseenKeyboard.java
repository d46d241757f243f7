package com.nokia.mid.ui;

import candybar.Missing;

/** A keypad on the screen that never opens. The phone's keys send the same codes. */
final class UnseenKeyboard implements CustomKeyboardControl {
    static final UnseenKeyboard ONLY = new UnseenKeyboard();

    private int type = VirtualKeyboard.VKB_TYPE_ITUT;
    private int mode;

    public void launch() {
        launch(VirtualKeyboard.VKB_TYPE_ITUT);
    }

    public void launch(int type) {
        launch(type, VirtualKeyboard.VKB_MODE_DEFAULT);
    }

    public void launch(int type, int mode) {
        setKeyboardType(type);
        setKeyboardMode(mode);
        Missing.report("a keyboard on the screen");
    }

    public void dismiss() {}

    public void setKeyboardType(int type) {
        if (type != VirtualKeyboard.VKB_TYPE_ITUT && type != VirtualKeyboard.VKB_TYPE_GAME) {
            throw new IllegalArgumentException("no such type of keyboard: " + type);
        }
        this.type = type;
    }

    public void setKeyboardMode(int mode) {
        if (mode < 0 || mode > VirtualKeyboard.VKB_MODE_ALPHA_UPPER_CASE_LOCKED) {
            throw new IllegalArgumentException("no such mode of keyboard: " + mode);
        }
        this.mode = mode;
    }

    public int getKeyboardType() {
        return type;
    }

    public int getKeyboardMode() {
        return mode;
    }

    public int getSupportedOrientations(int type) {
        return KEYBOARD_PORTRAIT | KEYBOARD_LANDSCAPE;
    }
}

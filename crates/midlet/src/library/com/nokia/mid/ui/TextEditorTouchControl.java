package com.nokia.mid.ui;

/** A TextEditor's panel of keys on the screen. */
public interface TextEditorTouchControl {
    int PANEL_OFF = 1;
    int PANEL_FIXED_POSITION = 2;
    int PANEL_FLOATING = 3;
    int ACTION_PANEL_MOVED = 0x10000000;

    int getPanelMode();

    void setPanelMode(int mode);

    int getPanelX();

    int getPanelY();

    void setPanelPosition(int x, int y);

    int getPanelWidth();

    int getPanelHeight();

    void setCaret(int x, int y);

    boolean isTouchEnabled();

    void setTouchEnabled(boolean enabled);
}

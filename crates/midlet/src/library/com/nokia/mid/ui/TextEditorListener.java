package com.nokia.mid.ui;

/** Hears what the user does in a text editor. */
public interface TextEditorListener {
    int ACTION_CONTENT_CHANGE = 0x1;
    int ACTION_OPTIONS_CHANGE = 0x2;
    int ACTION_CARET_MOVE = 0x4;
    int ACTION_TRAVERSE_PREVIOUS = 0x8;
    int ACTION_TRAVERSE_NEXT = 0x10;
    int ACTION_PAINT_REQUEST = 0x20;
    int ACTION_DIRECTION_CHANGE = 0x40;
    int ACTION_INPUT_MODE_CHANGE = 0x80;
    int ACTION_LANGUAGE_CHANGE = 0x100;
    int ACTION_TRAVERSE_OUT_SCROLL_UP = 0x200;
    int ACTION_TRAVERSE_OUT_SCROLL_DOWN = 0x400;
    int ACTION_SCROLLBAR_CHANGED = 0x800;

    void inputAction(TextEditor editor, int actions);
}

package com.nokia.mid.ui;

/** What every TextEditor can be cast to. */
public interface TextEditorExtensionAccess {
    /** Null on a phone with no panel of keys on its screen. */
    TextEditorTouchControl getTouchControl();
}

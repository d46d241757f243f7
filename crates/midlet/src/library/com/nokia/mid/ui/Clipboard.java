package com.nokia.mid.ui;

import candybar.Missing;

/** The clipboard, which is pretended: a game cannot reach the user's. */
public abstract class Clipboard {
    public static void copyToClipboard(String text) {
        Missing.report("a clipboard");
    }
}

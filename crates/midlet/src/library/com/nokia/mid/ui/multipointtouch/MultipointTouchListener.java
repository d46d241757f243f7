package com.nokia.mid.ui.multipointtouch;

/** Hears which fingers have moved. */
public interface MultipointTouchListener {
    void pointersChanged(int[] pointerIds);
}

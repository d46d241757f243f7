package com.nokia.mid.ui.multipointtouch;

import candybar.Attachment;
import candybar.Attachments;
import java.util.Vector;

/** The fingers on the screen, of which this phone feels one. */
public class MultipointTouch {
    public static final int POINTER_PRESSED = Attachment.PRESSED;
    public static final int POINTER_RELEASED = Attachment.RELEASED;
    public static final int POINTER_DRAGGED = Attachment.DRAGGED;

    private static final MultipointTouch ONLY = new MultipointTouch();

    private final Vector listeners = new Vector();
    private int state = POINTER_RELEASED;
    private int x;
    private int y;

    private MultipointTouch() {
        Attachments.everywhere = new Attachment() {
            public boolean touch(int state, int x, int y) {
                tell(state, x, y);
                return false;
            }
        };
    }

    public static MultipointTouch getInstance() {
        return ONLY;
    }

    public static int getMaxPointers() {
        return 1;
    }

    public static int getState(int pointerId) {
        return pointerId == 0 ? ONLY.state : POINTER_RELEASED;
    }

    public static int getX(int pointerId) {
        return pointerId == 0 ? ONLY.x : 0;
    }

    public static int getY(int pointerId) {
        return pointerId == 0 ? ONLY.y : 0;
    }

    public void addMultipointTouchListener(MultipointTouchListener listener) {
        if (listener != null && !listeners.contains(listener)) {
            listeners.addElement(listener);
        }
    }

    public void removeMultipointTouchListener(MultipointTouchListener listener) {
        listeners.removeElement(listener);
    }

    private void tell(int state, int x, int y) {
        this.state = state;
        this.x = x;
        this.y = y;
        MultipointTouchListener[] audience = new MultipointTouchListener[listeners.size()];
        listeners.copyInto(audience);
        for (MultipointTouchListener listener : audience) {
            listener.pointersChanged(new int[] {0});
        }
    }
}

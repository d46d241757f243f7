package com.nokia.mid.ui.gestures;

/** A part of a canvas, or all of it, and the gestures that are wanted there. */
public class GestureInteractiveZone {
    public static final int GESTURE_TAP = 0x1;
    public static final int GESTURE_LONG_PRESS = 0x2;
    public static final int GESTURE_DRAG = 0x4;
    public static final int GESTURE_DROP = 0x8;
    public static final int GESTURE_FLICK = 0x10;
    public static final int GESTURE_LONG_PRESS_REPEATED = 0x20;
    public static final int GESTURE_PINCH = 0x40;
    public static final int GESTURE_DOUBLE_TAP = 0x80;
    public static final int GESTURE_RECOGNITION_START = 0x4000;
    public static final int GESTURE_RECOGNITION_END = 0x8000;
    public static final int GESTURE_ALL = 0xC0FF;

    private int gestures;
    private int interval;
    private int x;
    private int y;
    private int width;
    private int height;

    public GestureInteractiveZone(int gestures) {
        this(gestures, 0);
    }

    public GestureInteractiveZone(int gestures, int timeInterval) {
        if ((gestures & GESTURE_ALL) == 0) {
            throw new IllegalArgumentException("no such gestures: " + gestures);
        }
        setGestures(gestures);
        setLongPressTimeInterval(timeInterval);
    }

    /** All but a pinch, which takes two fingers. */
    public static boolean isSupported(int gesture) {
        return (gesture & GESTURE_ALL & ~GESTURE_PINCH) != 0;
    }

    public int getGestures() {
        return gestures;
    }

    public void setGestures(int gestures) {
        this.gestures = gestures & GESTURE_ALL & ~GESTURE_PINCH;
    }

    public int getLongPressTimeInterval() {
        return interval;
    }

    public void setLongPressTimeInterval(int timeInterval) {
        if (timeInterval < 0) {
            throw new IllegalArgumentException("an interval is negative");
        }
        interval = timeInterval;
    }

    public void setRectangle(int x, int y, int width, int height) {
        if (width <= 0 || height <= 0) {
            throw new IllegalArgumentException("a zone cannot be " + width + "x" + height);
        }
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
    }

    public int getX() {
        return x;
    }

    public int getY() {
        return y;
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    final boolean contains(int pointX, int pointY) {
        return width == 0
                || pointX >= x && pointY >= y && pointX - x < width && pointY - y < height;
    }
}

package com.nokia.mid.ui.gestures;

/** A gesture of one finger. */
final class Gesture implements GestureEvent {
    private final int type;
    private final int x;
    private final int y;
    /** A drag's or a drop's distance, or a flick's speed. */
    private final int across;
    private final int down;

    Gesture(int type, int x, int y, int across, int down) {
        this.type = type;
        this.x = x;
        this.y = y;
        this.across = across;
        this.down = down;
    }

    public int getType() {
        return type;
    }

    public int getStartX() {
        return x;
    }

    public int getStartY() {
        return y;
    }

    public int getDragDistanceX() {
        return of(
                GestureInteractiveZone.GESTURE_DRAG | GestureInteractiveZone.GESTURE_DROP, across);
    }

    public int getDragDistanceY() {
        return of(GestureInteractiveZone.GESTURE_DRAG | GestureInteractiveZone.GESTURE_DROP, down);
    }

    public float getFlickDirection() {
        return angle(getFlickSpeedX(), down);
    }

    public int getFlickSpeed() {
        return (int) Math.sqrt((double) getFlickSpeedX() * across + (double) down * down);
    }

    public int getFlickSpeedX() {
        return of(GestureInteractiveZone.GESTURE_FLICK, across);
    }

    public int getFlickSpeedY() {
        return of(GestureInteractiveZone.GESTURE_FLICK, down);
    }

    public int getPinchDistanceStarting() {
        throw wrongType();
    }

    public int getPinchDistanceCurrent() {
        throw wrongType();
    }

    public int getPinchDistanceChange() {
        throw wrongType();
    }

    public int getPinchCenterX() {
        throw wrongType();
    }

    public int getPinchCenterY() {
        throw wrongType();
    }

    public int getPinchCenterChangeX() {
        throw wrongType();
    }

    public int getPinchCenterChangeY() {
        throw wrongType();
    }

    private int of(int types, int value) {
        if ((type & types) == 0) {
            throw wrongType();
        }
        return value;
    }

    private static IllegalStateException wrongType() {
        return new IllegalStateException("the gesture is of another type");
    }

    private static native float angle(int across, int down);
}

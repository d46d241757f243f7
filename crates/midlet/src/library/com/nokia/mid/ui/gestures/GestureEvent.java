package com.nokia.mid.ui.gestures;

/** What a finger did. It holds only while the listener is being called. */
public interface GestureEvent {
    int getType();

    int getStartX();

    int getStartY();

    int getDragDistanceX();

    int getDragDistanceY();

    float getFlickDirection();

    int getFlickSpeed();

    int getFlickSpeedX();

    int getFlickSpeedY();

    int getPinchDistanceStarting();

    int getPinchDistanceCurrent();

    int getPinchDistanceChange();

    int getPinchCenterX();

    int getPinchCenterY();

    int getPinchCenterChangeX();

    int getPinchCenterChangeY();
}

package com.nokia.mid.ui.gestures;

/** Hears the gestures made on a canvas or a custom item. */
public interface GestureListener {
    void gestureAction(Object container, GestureInteractiveZone zone, GestureEvent event);
}

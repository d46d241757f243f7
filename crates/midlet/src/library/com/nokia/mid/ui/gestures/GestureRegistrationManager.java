package com.nokia.mid.ui.gestures;

import java.util.Vector;

/** Gives a canvas or a custom item its zones and its listener. */
public class GestureRegistrationManager {
    public static final int MAX_SUPPORTED_GESTURE_INTERACTIVE_ZONES = 99;

    private GestureRegistrationManager() {}

    public static void setListener(Object container, GestureListener listener) {
        Recognizer.of(container).listener = listener;
    }

    public static boolean register(Object container, GestureInteractiveZone zone) {
        Vector zones = zonesFor(container, zone);
        if (!zones.contains(zone) && zones.size() < MAX_SUPPORTED_GESTURE_INTERACTIVE_ZONES) {
            zones.addElement(zone);
        }
        return zones.contains(zone);
    }

    public static void unregister(Object container, GestureInteractiveZone zone) {
        zonesFor(container, zone).removeElement(zone);
    }

    public static void unregisterAll(Object container) {
        Recognizer.of(container).zones.removeAllElements();
    }

    /** No container here has a zone of its own. */
    public static GestureInteractiveZone getInteractiveZone(Object container) {
        return null;
    }

    private static Vector zonesFor(Object container, GestureInteractiveZone zone) {
        if (zone == null) {
            throw new IllegalArgumentException("the zone is null");
        }
        return Recognizer.of(container).zones;
    }
}

package com.nokia.mid.ui;

import candybar.Missing;

/** Sets the traits of screens and items, of which this phone knows none. */
public class LCDUIUtil {
    private LCDUIUtil() {}

    public static boolean setObjectTrait(Object target, String name, Object value) {
        check(target != null && name != null);
        Missing.report("Nokia's traits of screens and items");
        return false;
    }

    public static Object getObjectTrait(Object target, String name) {
        check(target != null && name != null);
        return null;
    }

    public static void setStatusZoneVisibility(Object container, Object mode) {
        setObjectTrait(container, "nokia.ui.canvas.status_zone", mode);
    }

    private static void check(boolean given) {
        if (!given) {
            throw new IllegalArgumentException("INVALID_ARGUMENT");
        }
    }
}

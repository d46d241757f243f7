package com.nokia.mid.ui.gestures;

import static com.nokia.mid.ui.gestures.GestureInteractiveZone.*;

import candybar.Attachment;
import candybar.Attachments;
import candybar.Running;
import java.util.TimerTask;
import java.util.Vector;

/** Tells gestures from a container's touches, for the zones in which each touch began. */
final class Recognizer extends Attachment implements Runnable {
    /** How far a finger may stray and not drag, in pixels. */
    private static final int SLACK = 8;
    private static final int LONG_PRESS_MILLIS = 600;
    private static final int REPEAT_MILLIS = 200;
    private static final int DOUBLE_TAP_MILLIS = 400;
    /** A drag that ends this fast, in pixels a second, is a flick. */
    private static final int FLICK_SPEED = 200;
    /** Speed is measured over one to two such spans. */
    private static final int SPEED_MILLIS = 60;

    final Vector zones = new Vector();
    GestureListener listener;

    private final Object container;
    private Sample start;
    private Sample last;
    private Sample older;
    private Sample newer;
    private Sample lastTap;
    private boolean dragging;
    private boolean held;
    private TimerTask hold;

    private Recognizer(Object container) {
        this.container = container;
    }

    static synchronized Recognizer of(Object container) {
        Attachments attached = Attachments.of(container);
        if (attached.watcher == null) {
            attached.watcher = new Recognizer(container);
        }
        return (Recognizer) attached.watcher;
    }

    public boolean touch(int state, int x, int y) {
        Sample now = new Sample(x, y);
        if (state == PRESSED) {
            start = last = older = newer = now;
            dragging = held = false;
            awaitHold(LONG_PRESS_MILLIS);
            tell(GESTURE_RECOGNITION_START, now, 0, 0);
        } else if (start != null && state == DRAGGED) {
            drag(now);
        } else if (start != null) {
            release(now);
        }
        return false;
    }

    /** The finger has rested for a while. */
    public void run() {
        if (hold != null) {
            boolean again = held;
            held = true;
            awaitHold(repeatInterval());
            tell(again ? GESTURE_LONG_PRESS_REPEATED : GESTURE_LONG_PRESS, start, 0, 0);
        }
    }

    private void drag(Sample now) {
        if (now.time - newer.time >= SPEED_MILLIS) {
            older = newer;
            newer = now;
        }
        dragging |= !now.isNear(start, SLACK);
        if (dragging) {
            stopHold();
            Sample from = last;
            last = now;
            tell(GESTURE_DRAG, from, now.x - from.x, now.y - from.y);
        }
    }

    private void release(Sample now) {
        stopHold();
        if (dragging) {
            Sample from = now.time - newer.time >= SPEED_MILLIS ? newer : older;
            int millis = (int) Math.max(1, now.time - from.time);
            int across = (now.x - from.x) * 1000 / millis;
            int down = (now.y - from.y) * 1000 / millis;
            if (Math.max(Math.abs(across), Math.abs(down)) >= FLICK_SPEED) {
                tell(GESTURE_FLICK, start, across, down);
            } else {
                tell(GESTURE_DROP, last, now.x - last.x, now.y - last.y);
            }
        } else if (!held) {
            boolean twice = lastTap != null && now.time - lastTap.time <= DOUBLE_TAP_MILLIS
                    && now.isNear(lastTap, 3 * SLACK);
            lastTap = twice ? null : now;
            if (!twice || !tell(GESTURE_DOUBLE_TAP, start, 0, 0)) {
                tell(GESTURE_TAP, start, 0, 0);
            }
        }
        tell(GESTURE_RECOGNITION_END, now, 0, 0);
        start = null;
    }

    private void awaitHold(int millis) {
        stopHold();
        hold = Running.later(millis, this);
    }

    private void stopHold() {
        if (hold != null) {
            hold.cancel();
            hold = null;
        }
    }

    private int repeatInterval() {
        for (GestureInteractiveZone zone : zonesWanting(GESTURE_LONG_PRESS_REPEATED)) {
            if (zone.getLongPressTimeInterval() > 0) {
                return zone.getLongPressTimeInterval();
            }
        }
        return REPEAT_MILLIS;
    }

    /** Returns whether any zone wanted it. */
    private boolean tell(int type, Sample at, int across, int down) {
        GestureInteractiveZone[] wanting = zonesWanting(type);
        for (GestureInteractiveZone zone : wanting) {
            GestureListener told = listener;
            if (told != null) {
                told.gestureAction(container, zone, new Gesture(type, at.x, at.y, across, down));
            }
        }
        return wanting.length > 0;
    }

    private GestureInteractiveZone[] zonesWanting(int type) {
        Vector found = new Vector();
        for (int i = 0; i < zones.size(); i++) {
            GestureInteractiveZone zone = (GestureInteractiveZone) zones.elementAt(i);
            if ((zone.getGestures() & type) != 0 && zone.contains(start.x, start.y)) {
                found.addElement(zone);
            }
        }
        GestureInteractiveZone[] wanting = new GestureInteractiveZone[found.size()];
        found.copyInto(wanting);
        return wanting;
    }

    /** Where the finger was, and when. */
    private static final class Sample {
        final int x;
        final int y;
        final long time = System.currentTimeMillis();

        Sample(int x, int y) {
            this.x = x;
            this.y = y;
        }

        boolean isNear(Sample other, int reach) {
            return Math.abs(x - other.x) <= reach && Math.abs(y - other.y) <= reach;
        }
    }
}

package com.nokia.mid.ui.frameanimator;

import candybar.Running;

/** Moves a point after a finger, or lets it glide to a stop. */
public class FrameAnimator {
    public static final int FRAME_ANIMATOR_MAX_CONCURRENT = 5;
    public static final int FRAME_ANIMATOR_VERTICAL = 0;
    public static final int FRAME_ANIMATOR_HORIZONTAL = 1;
    public static final int FRAME_ANIMATOR_FREE_ANGLE = 2;
    public static final int FRAME_ANIMATOR_FRICTION_LOW = 0;
    public static final int FRAME_ANIMATOR_FRICTION_MEDIUM = 1;
    public static final int FRAME_ANIMATOR_FRICTION_HIGH = 2;

    private static final int FRAME_MILLIS = 40;
    private static final int MAX_COORDINATE = 65535;
    private static final int MAX_SPEED = 10000;
    /** What each friction takes from the speed, in pixels a second each second. */
    private static final int[] SLOWING = {500, 1000, 2000};

    private static int registered;

    protected int actionType;
    protected int actionID;

    private FrameAnimatorListener listener;
    private int frameMillis;
    private int x;
    private int y;
    /** The movement under way. Any other that comes due has been called off. */
    private Glide glide;

    public static int getNumRegisteredFrameAnimators() {
        return registered;
    }

    public boolean isRegistered() {
        return listener != null;
    }

    public boolean register(
            int x, int y, short maxFps, short maxPps, FrameAnimatorListener listener) {
        if (listener == null) {
            throw new NullPointerException();
        }
        if (isRegistered()) {
            throw new IllegalStateException("the animator is registered");
        }
        checkPoint(x, y);
        if (registered == FRAME_ANIMATOR_MAX_CONCURRENT) {
            return false;
        }
        registered++;
        this.listener = listener;
        this.x = x;
        this.y = y;
        frameMillis = maxFps > 0 ? FRAME_MILLIS * 100 / Math.min(maxFps, 200) : FRAME_MILLIS;
        return true;
    }

    public void unregister() {
        stop();
        listener = null;
        registered--;
    }

    public void stop() {
        if (!isRegistered()) {
            throw new IllegalStateException("the animator is not registered");
        }
        glide = null;
    }

    public void drag(int x, int y) {
        stop();
        checkPoint(x, y);
        Running.display().callSerially(glide = new Glide(x - this.x, y - this.y, 1));
    }

    public void kineticScroll(int speed, int direction, int friction, float angle) {
        limitedKineticScroll(speed, direction, friction, angle, MAX_COORDINATE, MAX_COORDINATE);
    }

    /** Goes no farther back than one limit, and no farther on than the other. */
    public void limitedKineticScroll(
            int speed, int direction, int friction, float angle, int limitUp, int limitDown) {
        stop();
        if (direction < 0 || direction > FRAME_ANIMATOR_FREE_ANGLE || friction < 0
            || friction >= SLOWING.length) {
            throw new IllegalArgumentException("no such direction or friction");
        }
        speed = Math.max(-MAX_SPEED, Math.min(speed, MAX_SPEED));
        double seconds = Math.abs(speed) / (double) SLOWING[friction];
        double distance = speed * seconds / 2;
        double across = direction == FRAME_ANIMATOR_HORIZONTAL ? distance : 0;
        double down = direction == FRAME_ANIMATOR_VERTICAL ? distance : 0;
        if (direction == FRAME_ANIMATOR_FREE_ANGLE) {
            across = distance * Math.cos(angle);
            down = distance * Math.sin(angle);
        }
        int back = -Math.abs(limitUp);
        int on = Math.abs(limitDown);
        glide = new Glide(
                Math.max(back, Math.min((int) across, on)),
                Math.max(back, Math.min((int) down, on)), (int) (seconds * 1000 / frameMillis) + 1);
        Running.later(frameMillis, glide);
    }

    private static void checkPoint(int x, int y) {
        if (x < -MAX_COORDINATE || x > MAX_COORDINATE || y < -MAX_COORDINATE
            || y > MAX_COORDINATE) {
            throw new IllegalArgumentException("no such point: " + x + ", " + y);
        }
    }

    /** Covers a distance in so many frames, slowing evenly. */
    private final class Glide implements Runnable {
        private final int endX;
        private final int endY;
        private final int across;
        private final int down;
        private final int frames;
        private int left;

        Glide(int across, int down, int frames) {
            endX = x + across;
            endY = y + down;
            this.across = across;
            this.down = down;
            this.frames = left = frames;
        }

        public void run() {
            if (glide != this) {
                return;
            }
            left--;
            double toGo = (double) left * left / frames / frames;
            int dx = endX - (int) (across * toGo) - x;
            int dy = endY - (int) (down * toGo) - y;
            x += dx;
            y += dy;
            if (left > 0) {
                Running.later(frameMillis, this);
            }
            short delta = (short) Math.sqrt((double) dx * dx + (double) dy * dy);
            listener.animate(FrameAnimator.this, x, y, delta, (short) dx, (short) dy, left == 0);
        }
    }
}

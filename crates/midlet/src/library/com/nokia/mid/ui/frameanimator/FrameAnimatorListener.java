package com.nokia.mid.ui.frameanimator;

/** Is told each step of a scroll. */
public interface FrameAnimatorListener {
    void animate(
            FrameAnimator animator, int x, int y, short delta, short deltaX, short deltaY,
            boolean lastFrame);
}

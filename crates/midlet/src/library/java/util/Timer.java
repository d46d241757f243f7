package java.util;

/** Runs tasks at set times, one after another, on a thread of its own. */
public class Timer {
    private final TimerQueue queue = new TimerQueue();

    public Timer() {}

    public void schedule(TimerTask task, long delay) {
        queue.add(task, after(delay), 0, false);
    }

    public void schedule(TimerTask task, Date time) {
        queue.add(task, time.getTime(), 0, false);
    }

    public void schedule(TimerTask task, long delay, long period) {
        queue.add(task, after(delay), checked(period), false);
    }

    public void schedule(TimerTask task, Date first, long period) {
        queue.add(task, first.getTime(), checked(period), false);
    }

    public void scheduleAtFixedRate(TimerTask task, long delay, long period) {
        queue.add(task, after(delay), checked(period), true);
    }

    public void scheduleAtFixedRate(TimerTask task, Date first, long period) {
        queue.add(task, first.getTime(), checked(period), true);
    }

    public void cancel() {
        queue.cancel();
    }

    private static long after(long delay) {
        if (delay < 0) {
            throw new IllegalArgumentException("negative delay");
        }
        return System.currentTimeMillis() + delay;
    }

    private static long checked(long period) {
        if (period <= 0) {
            throw new IllegalArgumentException("the period must be positive");
        }
        return period;
    }
}

package java.util;

/** Work that a Timer does later, once or again and again. */
public abstract class TimerTask implements Runnable {
    /** Null until the task is scheduled. */
    TimerQueue timerQueue;

    /** Whether it was cancelled, or its only run has begun. */
    boolean timerIsDone;

    long timerDue;
    long timerLastDue;

    /** Zero if it runs once. */
    long timerPeriod;

    boolean timerIsFixedRate;

    /** Orders the tasks that are due at the same time. */
    long timerTicket;

    protected TimerTask() {}

    public abstract void run();

    public boolean cancel() {
        boolean wasPending = timerQueue != null && !timerIsDone;
        timerIsDone = true;
        if (wasPending) {
            timerQueue.wake();
        }
        return wasPending;
    }

    public long scheduledExecutionTime() {
        return timerLastDue;
    }
}

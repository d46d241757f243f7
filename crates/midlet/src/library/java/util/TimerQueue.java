package java.util;

import candybar.Uncaught;

/** A Timer's tasks. Its thread lives only while there are some, so a dropped Timer leaks none. */
final class TimerQueue implements Runnable {
    /** A binary heap, with the task that is due first at its root. */
    private final Vector heap = new Vector();

    private long tickets;
    private boolean hasThread;
    private boolean cancelled;

    synchronized void add(TimerTask task, long due, long period, boolean isFixedRate) {
        if (due < 0) {
            throw new IllegalArgumentException("the time is out of range");
        }
        if (cancelled) {
            throw new IllegalStateException("the timer was cancelled");
        }
        if (task.timerQueue != null || task.timerIsDone) {
            throw new IllegalStateException("the task was already scheduled or cancelled");
        }
        task.timerQueue = this;
        task.timerPeriod = period;
        task.timerIsFixedRate = isFixedRate;
        push(task, due);
        if (hasThread) {
            notify();
        } else {
            new Thread(this, "Timer").start();
            hasThread = true;
        }
    }

    synchronized void cancel() {
        cancelled = true;
        heap.removeAllElements();
        notify();
    }

    synchronized void wake() {
        notify();
    }

    public void run() {
        for (TimerTask task = awaitTask(); task != null; task = awaitTask()) {
            try {
                task.run();
            } catch (Throwable thrown) {
                // Vampire Bloodline needs its other tasks to go on.
                task.timerIsDone = true;
                Uncaught.report(thrown);
            }
        }
    }

    /** Waits until a task is due. Gives null when none is left. */
    private synchronized TimerTask awaitTask() {
        boolean waited = false;
        while (!heap.isEmpty()) {
            TimerTask task = at(0);
            long now = System.currentTimeMillis();
            if (task.timerIsDone) {
                pop();
            } else if (task.timerDue <= now) {
                if (!waited) {
                    noteDelay(task.timerPeriod);
                }
                pop();
                scheduleNextRun(task, now);
                return task;
            } else {
                waited = true;
                try {
                    wait(task.timerDue - now);
                } catch (InterruptedException ignored) {
                    // Only cancelling stops a timer.
                }
            }
        }
        hasThread = false;
        return null;
    }

    private void scheduleNextRun(TimerTask task, long now) {
        task.timerLastDue = task.timerDue;
        if (task.timerPeriod == 0) {
            task.timerIsDone = true;
            return;
        }
        long due = (task.timerIsFixedRate ? task.timerDue : now) + task.timerPeriod;
        push(task, due < 0 ? Long.MAX_VALUE : due);
    }

    private void push(TimerTask task, long due) {
        task.timerDue = due;
        task.timerTicket = tickets++;
        int hole = heap.size();
        heap.addElement(task);
        while (hole > 0 && precedes(task, at((hole - 1) / 2))) {
            heap.setElementAt(at((hole - 1) / 2), hole);
            hole = (hole - 1) / 2;
        }
        heap.setElementAt(task, hole);
    }

    private void pop() {
        int size = heap.size() - 1;
        TimerTask last = at(size);
        int hole = 0;
        for (int child = 1; child < size; child = hole * 2 + 1) {
            if (child + 1 < size && precedes(at(child + 1), at(child))) {
                child++;
            }
            if (precedes(last, at(child))) {
                break;
            }
            heap.setElementAt(at(child), hole);
            hole = child;
        }
        heap.setElementAt(last, hole);
        heap.setSize(size);
    }

    private TimerTask at(int index) {
        return (TimerTask) heap.elementAt(index);
    }

    private static boolean precedes(TimerTask a, TimerTask b) {
        return a.timerDue == b.timerDue ? a.timerTicket < b.timerTicket : a.timerDue < b.timerDue;
    }

    /** Frames are paced by the delays that a game asks for, even when its timer is running late. */
    private static native void noteDelay(long millis);
}

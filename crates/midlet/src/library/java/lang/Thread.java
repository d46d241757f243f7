package java.lang;

import candybar.Uncaught;

/** A thread. It has CLDC's methods alone, since games define their own stop and resume. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1;
    public static final int NORM_PRIORITY = 5;
    public static final int MAX_PRIORITY = 10;

    private static int unnamed;

    private final Runnable target;
    private final String name;
    private int priority;
    private boolean started;
    private boolean ended;

    public Thread() {
        this((Runnable) null);
    }

    public Thread(String name) {
        this(null, name);
    }

    public Thread(Runnable target) {
        this(target, "Thread-" + unnamed++);
    }

    public Thread(Runnable target, String name) {
        this.target = target;
        this.name = name.toString();
        priority = currentThread().priority;
    }

    public static native Thread currentThread();

    public static native void yield();

    public static native void sleep(long millis) throws InterruptedException;

    public static native int activeCount();

    public native void start();

    public void run() {
        if (target != null) {
            target.run();
        }
    }

    public native void interrupt();

    public final boolean isAlive() {
        return started && !ended;
    }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) {
            throw new IllegalArgumentException("no such priority: " + priority);
        }
        this.priority = priority;
    }

    public final int getPriority() {
        return priority;
    }

    public final String getName() {
        return name;
    }

    public final synchronized void join() throws InterruptedException {
        while (isAlive()) {
            wait();
        }
    }

    public String toString() {
        return "Thread[" + name + ',' + priority + ']';
    }

    /** The bottom frame of every thread that a program starts. */
    private static void live(Thread thread) {
        try {
            thread.run();
        } catch (Throwable thrown) {
            Uncaught.report(thrown);
        } finally {
            synchronized (thread) {
                thread.ended = true;
                thread.notifyAll();
            }
        }
    }
}

package java.lang;

/** The root of every class. */
public class Object {
    public Object() {}

    public final native Class getClass();

    public native int hashCode();

    public boolean equals(Object other) {
        return this == other;
    }

    public String toString() {
        return getClass().getName() + '@' + Integer.toHexString(hashCode());
    }

    public final native void notify();

    public final native void notifyAll();

    public final native void wait(long millis) throws InterruptedException;

    public final void wait(long millis, int nanos) throws InterruptedException {
        if (millis < 0 || nanos < 0 || nanos > 999999) {
            throw new IllegalArgumentException("timeout out of range");
        }
        wait(nanos > 0 && millis < Long.MAX_VALUE ? millis + 1 : millis);
    }

    public final void wait() throws InterruptedException {
        wait(0);
    }
}

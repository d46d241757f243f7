package java.lang;

/** Work that a thread can do. */
public interface Runnable {
    void run();
}

package java.util;

/** Another release's Random, with other fields and other code. A thread rests inside it. */
public class Random {
    private int count;

    public Random(long seed) {
        count = (int) seed;
    }

    public int nextInt() {
        try {
            Thread.sleep(100);
        } catch (InterruptedException e) {
            return -1;
        }
        return ++count;
    }
}

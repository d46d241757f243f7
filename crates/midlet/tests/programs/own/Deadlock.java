/** Two threads that each hold what the other wants. */
public class Deadlock extends Thread {
    static class Fork {}

    static class Knife {}

    final Object first;
    final Object second;

    Deadlock(Object first, Object second) {
        this.first = first;
        this.second = second;
    }

    public static void main(String[] args) {
        Object fork = new Fork();
        Object knife = new Knife();
        new Deadlock(fork, knife).start();
        new Deadlock(knife, fork).start();
    }

    public void run() {
        synchronized (first) {
            Thread.yield();
            synchronized (second) {
                System.out.println("dinner");
            }
        }
    }
}

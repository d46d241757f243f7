import java.util.Timer;
import java.util.TimerTask;

/** What games assume of a phone's clock, scheduler and heap. */
public class PhoneTime {
    static final Runtime RUNTIME = Runtime.getRuntime();

    static boolean running;
    static Object kept;

    public static void main(String[] args) throws InterruptedException {
        int reads = 0;
        for (long end = System.currentTimeMillis() + 100; System.currentTimeMillis() < end; ) {
            reads++;
        }
        System.out.println("a busy-wait makes few turns: " + (reads < 25000));

        long start = System.currentTimeMillis();
        for (int i = 0; i < 100; i++) {
            Thread.yield();
        }
        System.out.println("yield takes time: " + (System.currentTimeMillis() - start >= 10));

        startThenRaiseFlag();
        heap();
        idleTimer();
    }

    static void startThenRaiseFlag() throws InterruptedException {
        int late = 0;
        for (int i = 0; i < 50; i++) {
            final boolean[] saw = new boolean[1];
            Thread thread = new Thread() {
                public void run() {
                    saw[0] = running;
                }
            };
            // Each time, the start falls at another point of the starter's turn.
            work(i * 2000);
            running = false;
            thread.start();
            work(5000);
            running = true;
            thread.join();
            late += saw[0] ? 0 : 1;
        }
        System.out.println("threads that ran before their flag was set: " + late);
    }

    static void work(int turns) {
        for (int i = 0; i < turns; i++) {
            kept = null;
        }
    }

    static void heap() {
        System.out.println("total memory: " + RUNTIME.totalMemory());
        kept = new byte[100000];
        kept = null;
        long free = RUNTIME.freeMemory();
        System.gc();
        System.out.println("gc frees much garbage: " + (RUNTIME.freeMemory() >= free + 100000));

        kept = new byte[100];
        kept = null;
        free = RUNTIME.freeMemory();
        long start = System.currentTimeMillis();
        System.gc();
        boolean tookTime = System.currentTimeMillis() > start;
        boolean freedNothing = RUNTIME.freeMemory() == free;
        System.out.println("gc leaves a little: " + freedNothing);
        System.out.println("and takes time all the same: " + tookTime);

        kept = new byte[3 << 20];
        System.out.println("the heap grows to: " + RUNTIME.totalMemory());
    }

    /** The program ends though this timer is never cancelled. */
    static void idleTimer() throws InterruptedException {
        Timer timer = new Timer();
        for (int i = 0; i < 2; i++) {
            timer.schedule(new TimerTask() {
                public void run() {
                    System.out.println("threads in a task: " + Thread.activeCount());
                }
            }, 10);
            Thread.sleep(20);
            System.out.println("threads after it: " + Thread.activeCount());
        }
    }
}

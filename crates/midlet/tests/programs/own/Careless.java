import java.util.Timer;
import java.util.TimerTask;

/** Throws in a thread and in a timer's task. The test knows its line numbers. */
public class Careless {
    static int runs;

    static synchronized void fail(String where) {
        throw new IllegalStateException(where);
    }

    public static void main(String[] args) throws InterruptedException {
        Thread thread = new Thread() {
            public void run() {
                fail("in a thread");
            }
        };
        thread.start();
        thread.join();
        System.out.println("joined: " + thread.isAlive());

        Timer timer = new Timer();
        timer.schedule(new TimerTask() {
            public void run() {
                runs++;
                fail("in a task");
            }
        }, 0, 1);
        timer.schedule(new TimerTask() {
            public void run() {
                System.out.println("the task ran " + runs + " time, and its timer went on");
            }
        }, 10);
    }
}

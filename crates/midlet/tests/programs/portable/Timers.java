import java.util.Date;
import java.util.Timer;
import java.util.TimerTask;

/** The order in which a Timer runs its tasks, and what it refuses. */
public class Timers extends Cases {
    static final StringBuffer RUNS = new StringBuffer();

    static class Task extends TimerTask {
        final String name;
        int runsLeft;
        long lastDue;

        Task(String name, int runs) {
            this.name = name;
            runsLeft = runs;
        }

        public synchronized void run() {
            RUNS.append(name);
            lastDue = scheduledExecutionTime();
            if (--runsLeft == 0) {
                RUNS.append(cancel() ? "! " : " ");
                notify();
            }
        }

        synchronized Object await() throws InterruptedException {
            while (runsLeft > 0) {
                wait();
            }
            return RUNS;
        }
    }

    public static void main(String[] args) {
        new Timers().printAll();
    }

    Object run(int index) throws InterruptedException {
        RUNS.setLength(0);
        Timer timer = new Timer();
        try {
            return run(index, timer, new Task("task", 1));
        } finally {
            timer.cancel();
        }
    }

    static Object run(int index, Timer timer, Task task) throws InterruptedException {
        switch (index) {
            case 0: return inOrder(timer, task);
            case 1:
                task.runsLeft = 3;
                timer.schedule(task, 0, 5);
                return task.await();
            case 2:
                // Runs that are already overdue follow one another at once.
                long first = System.currentTimeMillis() - 50000;
                task.runsLeft = 4;
                timer.scheduleAtFixedRate(task, new Date(first), 10000);
                return task.await() + " " + (task.lastDue - first);
            case 3:
                Task far = new Task("far", 1);
                timer.schedule(far, 1000000);
                Thread.sleep(5);
                timer.schedule(task, 1);
                return task.await() + " " + far.cancel() + far.cancel() + task.cancel();
            case 4: return "" + task.cancel();
            case 5: task.cancel(); timer.schedule(task, 1); return "scheduled";
            case 6: timer.cancel(); timer.schedule(task, 1); return "scheduled";
            case 7: timer.schedule(task, 100000); timer.schedule(task, 1); return "scheduled";
            case 8: timer.schedule(task, -1); return "scheduled";
            case 9: timer.schedule(task, Long.MAX_VALUE); return "scheduled";
            case 10: timer.schedule(task, new Date(-1)); return "scheduled";
            case 11: timer.scheduleAtFixedRate(task, 1, 0); return "scheduled";
            case 12: timer.schedule(null, 1); return "scheduled";
            default: return END;
        }
    }

    /** The first task holds the timer up until all the others are in its queue. */
    static Object inOrder(Timer timer, Task gate) throws InterruptedException {
        Task last = new Task("last", 1);
        synchronized (gate) {
            timer.schedule(gate, new Date(0));
            timer.schedule(last, new Date(100));
            for (int i = 1; i < 23; i++) {
                int due = i * 7 % 23;
                Task task = new Task("" + due, 1);
                timer.schedule(task, new Date(due));
                if (due % 5 == 0) {
                    task.cancel();
                }
            }
        }
        return last.await();
    }
}

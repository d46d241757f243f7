/** Starting, joining, interrupting and signalling, with output that no schedule can change. */
public class Threads extends Cases {
    static final Object LOCK = new Object();
    static volatile boolean raised;
    static int counter;
    static int waiting;
    static Integer slot;

    abstract static class Worker extends Thread {
        String outcome = "unfinished";

        abstract void work() throws InterruptedException;

        public void run() {
            try {
                work();
                outcome = "finished";
            } catch (InterruptedException interruption) {
                outcome = "interrupted";
            }
        }

        Worker begin() {
            start();
            return this;
        }

        String finish() throws InterruptedException {
            join();
            return outcome;
        }
    }

    static class Counter extends Worker {
        void work() {
            for (int i = 0; i < 200; i++) {
                add();
            }
        }

        static synchronized void add() {
            int seen = counter;
            Thread.yield();
            counter = seen + 1;
        }
    }

    static class Waiter extends Worker {
        void work() throws InterruptedException {
            synchronized (LOCK) {
                synchronized (LOCK) {
                    waiting++;
                    LOCK.wait();
                }
                // Throws unless both entries came back.
                LOCK.notify();
            }
        }
    }

    public static void main(String[] args) {
        new Threads().printAll();
    }

    Object run(int index) throws Exception {
        switch (index) {
            case 0: return lifeCycle();
            case 1:
                Worker[] counters = {new Counter().begin(), new Counter().begin()};
                return counters[0].finish() + counters[1].finish() + counter;
            case 2: return handOver();
            case 3: return wakeAll();
            case 4:
                Worker waiter = waiters(1)[0];
                waiter.interrupt();
                return waiter.finish();
            case 5: return interruptSleeper();
            case 6:
                Thread.currentThread().interrupt();
                Thread.sleep(10000);
                return "slept";
            case 7: return timeouts();
            case 8: return spin();
            case 9: LOCK.wait(); return "waited";
            case 10: LOCK.notifyAll(); return "notified";
            case 11: Thread.sleep(-1); return "slept";
            case 12: synchronized (LOCK) { LOCK.wait(-1); } return "waited";
            case 13: synchronized (LOCK) { LOCK.wait(1, 1000000); } return "waited";
            case 14: new Counter().begin().start(); return "started twice";
            case 15: new Thread().setPriority(11); return "set";
            case 16: return new Thread((String) null);
            default: return END;
        }
    }

    static String lifeCycle() throws InterruptedException {
        final StringBuffer seen = new StringBuffer();
        Thread.currentThread().setPriority(7);
        Thread thread = new Thread(new Runnable() {
            public void run() {
                Thread self = Thread.currentThread();
                seen.append(self.getName() + self.getPriority() + self.isAlive());
            }
        }, "named");
        thread.join();
        seen.append(thread.isAlive());
        thread.start();
        thread.join();
        return seen.append(thread.isAlive()).toString();
    }

    static String handOver() throws InterruptedException {
        Worker producer = new Worker() {
            void work() throws InterruptedException {
                for (int i = 0; i < 30; i++) {
                    synchronized (LOCK) {
                        while (slot != null) {
                            LOCK.wait();
                        }
                        slot = new Integer(i);
                        LOCK.notify();
                    }
                }
            }
        }.begin();
        String received = "";
        synchronized (LOCK) {
            for (int i = 0; i < 30; i++) {
                while (slot == null) {
                    LOCK.wait();
                }
                received += slot + " ";
                slot = null;
                LOCK.notify();
            }
        }
        return received + producer.finish();
    }

    static Worker[] waiters(int count) throws InterruptedException {
        Worker[] workers = new Worker[count];
        waiting = 0;
        for (int i = 0; i < count; i++) {
            workers[i] = new Waiter().begin();
        }
        while (true) {
            synchronized (LOCK) {
                if (waiting == count) {
                    return workers;
                }
            }
            Thread.sleep(1);
        }
    }

    static String wakeAll() throws InterruptedException {
        Worker[] workers = waiters(3);
        synchronized (LOCK) {
            LOCK.notifyAll();
        }
        return workers[0].finish() + workers[1].finish() + workers[2].finish();
    }

    static String interruptSleeper() throws InterruptedException {
        final Worker sleeper = new Worker() {
            void work() throws InterruptedException {
                sleep(Long.MAX_VALUE);
            }
        }.begin();
        Worker joiner = new Worker() {
            void work() throws InterruptedException {
                sleeper.join();
            }
        }.begin();
        Thread.sleep(5);
        joiner.interrupt();
        String first = joiner.finish() + sleeper.isAlive();
        sleeper.interrupt();
        return first + sleeper.finish();
    }

    static String timeouts() throws InterruptedException {
        long start = System.currentTimeMillis();
        Thread.sleep(0);
        Thread.sleep(20);
        synchronized (LOCK) {
            LOCK.wait(20);
            LOCK.wait(0, 1);
        }
        return "" + (System.currentTimeMillis() - start >= 39);
    }

    /** Ends only if a thread that never blocks is pre-empted. */
    static String spin() throws InterruptedException {
        Worker raiser = new Worker() {
            void work() {
                raised = true;
            }
        }.begin();
        while (!raised) {
            counter++;
        }
        return raiser.finish();
    }
}

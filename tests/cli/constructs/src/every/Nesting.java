package every;

/** Inner classes, whose hidden fields javac sets before it calls their superclass. */
class Nesting {
    private static int made = 1;
    private long count;

    static {
        for (int i = 0; i < 3; i++) {
            made *= 2;
        }
    }

    private Nesting() {}

    abstract static class Job implements Runnable {
        final String label;

        Job(String label) {
            this.label = label;
        }

        void twice() {
            // An interface's method, called through a class that does not declare it.
            run();
            run();
        }
    }

    class Inner {
        final int size;

        Inner() {
            this(made > 4 ? 1 : 2);
        }

        Inner(int size) {
            this.size = size;
            count += size;
        }

        class Innermost extends Inner {
            Innermost(boolean big) {
                super(big ? (int) count + 10 : Inner.this.size);
            }
        }
    }

    static void run(final int seed) {
        final Nesting outer = new Nesting();
        final double share = seed / 4.0;
        Main.say(outer.new Inner().new Innermost(seed > 1).size);

        class Local extends Job {
            Local() {
                super(seed > 1 ? "many" + share : "few");
            }

            public void run() {
                outer.count += seed * share + made++;
            }
        }
        new Local().twice();
        new Job(seed > 1 ? "anonymous" : null) {
            public void run() {
                Main.say(label + " " + outer.count + " " + new Local().label);
            }
        }.twice();
    }
}

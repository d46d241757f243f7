/** When classes are initialized, in what order, and what happens when that fails. */
public class Initialization extends Cases {
    static int note(String name) {
        Say.line("  " + name);
        return name.length();
    }

    static class Base {
        static int inherited = note("Base");
        int first = note("Base's field");

        Base() {
            note("Base sees " + late());
        }

        int late() {
            return -1;
        }
    }

    interface Marked {
        int MARK = note("Marked");
    }

    static class Derived extends Base implements Marked {
        static final String CONSTANT = "constant";
        static final long WIDE = 1L << 40;
        int second = note("Derived's field");

        static {
            note("Derived");
        }

        int late() {
            return second;
        }
    }

    static class Hen {
        static int value = Egg.value + 1;
    }

    static class Egg {
        static int value = Hen.value + 10;
    }

    static class Broken {
        static int value = 1 / (note("Broken") - 6);

        static int read() {
            return value;
        }
    }

    static class Heir extends Broken {}

    static class Fatal {
        static {
            if (note("Fatal") > 0) {
                throw new OutOfMemoryError();
            }
        }
    }

    static class Written {
        static long value = note("Written");
    }

    static class Named {
        static Object self = new Named();

        Named() {
            note("Named is made; self is set: " + (self != null));
        }
    }

    static class Slow extends Thread {
        static int value;

        static {
            rival.start();
            try {
                Thread.sleep(30);
            } catch (InterruptedException never) {
                note("interrupted");
            }
            value = 42;
        }
    }

    static Thread rival = new Thread() {
        public void run() {
            note("the rival waited for " + Slow.value);
        }
    };

    public static void main(String[] args) {
        new Initialization().printAll();
    }

    Object run(int index) throws Exception {
        switch (index) {
            case 0: return Derived.CONSTANT + Derived.WIDE + new Derived[1].length;
            case 1: return "" + ((Object) this instanceof Derived);
            case 2: return "" + Derived.inherited;
            case 3: return "" + new Derived().late();
            case 4: return "" + Derived.MARK;
            case 5: return Hen.value + " " + Egg.value;
            case 6: return "" + Broken.value;
            case 7: return "" + Broken.read();
            case 8: return new Heir();
            case 9: return Class.forName("Initialization$Broken");
            case 10: return new Fatal();
            case 11: return new Fatal();
            case 12: return "" + (Written.value = note("the value") + 1L);
            case 13: return Class.forName("Initialization$Named").newInstance().getClass();
            case 14:
                int value = Slow.value;
                rival.join();
                return "" + value;
            default: return END;
        }
    }
}

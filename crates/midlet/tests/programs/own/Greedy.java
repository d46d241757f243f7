import java.util.Vector;

/** Runs out of everything, twice, and goes on. */
public class Greedy {
    public static void main(String[] args) {
        for (int i = 0; i < 18; i++) {
            try {
                exhaust(i % 9);
            } catch (VirtualMachineError exhausted) {
                System.out.println(i % 9 + " " + exhausted.getClass().getName());
            }
        }
    }

    static void exhaust(int way) {
        Object kept = null;
        Vector vector = new Vector();
        StringBuffer buffer = new StringBuffer();
        String text = "x";
        while (true) {
            switch (way) {
                case 0: recurse(0); break;
                case 1: vector.addElement(vector); vector.toString(); break;
                case 2: kept = new Object[] {kept}; break;
                case 3: vector.addElement(new byte[1000]); break;
                case 4: kept = new long[Integer.MAX_VALUE]; break;
                case 5: kept = new int[65536][65536]; break;
                case 6: text = text.concat(text); break;
                case 7: buffer.setLength(Integer.MAX_VALUE); break;
                default: startSleepers();
            }
        }
    }

    static synchronized long recurse(long depth) {
        try {
            return recurse(depth + 1);
        } finally {
            depth--;
        }
    }

    static void startSleepers() {
        try {
            while (true) {
                Thread thread = new Thread() {
                    public void run() {
                        nap(100);
                    }
                };
                thread.start();
            }
        } finally {
            nap(200);
        }
    }

    static void nap(int millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException never) {
            System.out.println(never);
        }
    }
}

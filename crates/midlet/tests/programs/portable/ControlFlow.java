/** Loops, switches, recursion, and slots that hold different kinds of value at different times. */
public class ControlFlow {
    static final int[] KEYS = {
        0x80000000, -1000, -2, -1, 0, 1, 2, 3, 4, 5, 100, 0x7ffffffe, 0x7fffffff,
    };

    static int calls;

    public static void main(String[] args) {
        for (int i = 0; i < KEYS.length; i++) {
            Say.line(dense(KEYS[i]) + " " + sparse(KEYS[i]) + " " + topmost(KEYS[i]));
        }
        loops();
        for (int i = 0; i < 8; i++) {
            boolean result = test(i & 1) && test(i & 2) || !test(i & 4);
            Say.line(result + " " + calls + " " + reusedSlots(i));
        }
        Say.line(fibonacci(18) + " " + ackermann(2, 3) + " " + depth(500));
    }

    static int dense(int key) {
        int sum = 0;
        switch (key) {
            case -1: sum += 1;
            case 0: sum += 2; break;
            case 2: return -1;
            default: sum += 100;
            case 3: sum += 4;
            case 4: sum += 8;
        }
        return sum;
    }

    static String sparse(int key) {
        switch (key) {
            case 0x80000000: return "least";
            case -1000: return "low";
            case 100: return "high";
            case 0x7fffffff: return "greatest";
            default: return "other";
        }
    }

    static int topmost(int key) {
        switch (key) {
            default:
        }
        switch (key) {
            case 0x7ffffffd: return 1;
            case 0x7ffffffe: return 2;
            case 0x7fffffff: return 3;
            default: return 0;
        }
    }

    static void loops() {
        int sum = 0;
        outer:
        for (int i = 0; i < 100; i++) {
            int j = 0;
            do {
                if (j > i) {
                    continue outer;
                } else if (i * j > 700) {
                    break outer;
                }
                sum = sum * 31 + j;
            } while (++j != 20);
        }
        int steps = 0;
        for (int i = 0x7ffffff0; i > 0; i += 3) {
            steps++;
        }
        for (long n = 27; n != 1; n = (n & 1) == 0 ? n / 2 : n * 3 + 1) {
            steps++;
        }
        for (int i = 10, limit = 0; i-- > limit; limit++) {
            steps += i;
        }
        for (float x = 0; x < 1; x += 0.1f) {
            steps++;
        }
        Say.line(sum + " " + steps);
    }

    static boolean test(int bit) {
        calls++;
        return bit != 0;
    }

    /** The collector must know when a slot is a reference, and when its bits only look like one. */
    static String reusedSlots(int choice) {
        Object kept = null;
        for (int i = 0; i < 3; i++) {
            if ((choice + i) % 3 == 0) {
                int[] cells = {choice};
                kept = new StringBuffer().append(kept).append(cells[0]);
            } else if ((choice + i) % 3 == 1) {
                int address = 64 + i * 8;
                kept = "" + kept + address;
            } else {
                long pair = 0x4000000048L;
                kept = (kept != null ? kept : (Object) "none").toString() + pair;
            }
        }
        return kept.toString();
    }

    static int fibonacci(int n) {
        return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
    }

    static long ackermann(long m, long n) {
        return m == 0 ? n + 1 : ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
    }

    static double depth(int left) {
        return left == 0 ? 0 : 0.5 + depth(left - 1);
    }
}

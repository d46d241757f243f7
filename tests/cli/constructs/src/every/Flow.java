package every;

import java.io.IOException;

/** Jumps, handlers, monitors, and values of two words. */
class Flow {
    static long total;
    static final Object LOCK = new Object();
    double level;

    static void run(int seed) {
        Main.say(loops(seed) + " " + switches(seed) + " " + switches(seed * 1000));
        Main.say(handlers(seed) + " " + handlers(0) + " " + handlers(-1) + " " + total);
        Main.say(new Flow().words(seed, new long[] {1, 2}, new double[2][3]));
        Main.say(reused(seed) + " " + new Flow().locked(seed));
    }

    static int loops(int limit) {
        int sum = 0;
        outer:
        for (int i = 0; ; i += 200) {
            int j = 0;
            do {
                if (j == 3) {
                    continue outer;
                } else if (i > limit * 100) {
                    break outer;
                }
                sum += i ^ j;
            } while (++j < limit && sum >= 0 || j == 1);
        }
        return sum;
    }

    static String switches(int key) {
        String name;
        switch (key) {
            case 9:
            case 10:
                long wide = key;
                name = "near" + wide;
                break;
            case 11:
                return "next";
            default:
                name = null;
        }
        switch (key) {
            case -70000:
                name = "low";
            case 10000:
                name += "far";
        }
        return name;
    }

    static int handlers(int divisor) {
        int result = 0;
        for (int round = 0; round < 3; round++) {
            try {
                try {
                    if (divisor < 0) {
                        throw new IOException();
                    } else if (round == 1) {
                        continue;
                    }
                    result += 100 / divisor;
                } catch (IOException | ArithmeticException e) {
                    return e instanceof IOException ? -1 : -2;
                } finally {
                    total += round + 1L;
                }
            } finally {
                try {
                    total *= 2;
                } catch (Throwable t) {
                    total = 0;
                }
            }
        }
        return result;
    }

    String words(int seed, long[] longs, double[][] grid) {
        long a = longs[1]++ + (longs[0] <<= seed) + total--;
        double b = (grid[1][2] += seed > 2 ? 0.5 : a) + level++;
        float c = (float) (a % 7) / 2 + (b > a ? 1f : -2f);
        byte[] bytes = {1, (byte) seed};
        boolean[] flags = new boolean[1];
        char[] letters = {'a'};
        short[] shorts = {(short) (a >>> 3)};
        flags[0] ^= c != c;
        return "" + a + b + c + bytes[1]-- + flags[0] + ++letters[0] + -shorts[0] + (int) b;
    }

    static String reused(int seed) {
        String text = "";
        if (seed > 0) {
            long wide = seed;
            while (wide-- > 8) {
                text += wide;
            }
        }
        for (int i = 0; i < 2; i++) {
            Object late;
            float narrow = i;
            if (narrow > 0) {
                late = text;
                text += late;
            }
        }
        return text;
    }

    synchronized int locked(int seed) {
        synchronized (LOCK) {
            synchronized (this) {
                if (seed > 3) {
                    return seed;
                }
            }
        }
        return 0;
    }
}

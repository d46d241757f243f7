/** Every operator and conversion, on the values at which they tend to go wrong. */
public class Arithmetic {
    static final int[] INTS = {
        0, 1, -1, 2, -7, 31, 32, 33, 255, -129, 65536, 0x12345678, 0x7fffffff, 0x80000000,
    };
    static final long[] LONGS = {
        0, 1, -1, 3, 63, 64, -65, 1L << 32, 0x80000000L, 0x123456789abcdefL, (1L << 53) + 1,
        Long.MAX_VALUE, Long.MIN_VALUE,
    };
    static final double[] REALS = {
        0.0, -0.0, 1, -1.5, 0.1, 2.5, 3e9, -3e9, 1e19, 1e39, 1e-42, 4.9e-324, 1.7e308,
        Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NaN,
    };

    static StringBuffer row = new StringBuffer();

    public static void main(String[] args) {
        for (int i = 0; i < INTS.length; i++) {
            for (int j = 0; j < INTS.length; j++) {
                ints(INTS[i], INTS[j]);
            }
            intConstants(INTS[i]);
        }
        for (int i = 0; i < LONGS.length; i++) {
            for (int j = 0; j < LONGS.length; j++) {
                longs(LONGS[i], LONGS[j]);
            }
            longConstants(LONGS[i]);
        }
        for (int i = 0; i < REALS.length; i++) {
            for (int j = 0; j < REALS.length; j++) {
                floats((float) REALS[i], (float) REALS[j]);
                doubles(REALS[i], REALS[j]);
            }
            realConstants(REALS[i], (float) REALS[i]);
        }
    }

    static void ints(int a, int b) {
        put(a + b, a - b, a * b);
        put(a << b, a >> b, a >>> b);
        put(a & b, a | b, a ^ b);
        put(a < b, a <= b, a == b, a != b, a >= b, a > b);
        put(Math.min(a, b), Math.max(a, b), (int) ((long) a * b >> 16));
        try {
            put(a / b, a % b, (int) (((long) a << 16) / b));
        } catch (ArithmeticException zero) {
            row.append(" by zero");
        }
        end();
    }

    static void intConstants(int a) {
        put(-a, ~a, Math.abs(a));
        put((byte) a, (char) a, (short) a);
        put(a / 1, a / -1, a / 2);
        put(a / 16, a / -16, a / 0x80000000);
        put(a % -1, a % 16, a % 7);
        put(a * 3, a * -65536, 5 - a);
        put(a << 33, a >> -1, a >>> 32);
        put(a & 0xff, a | 0x40000000, a ^ 4);
        put(a < 0, a <= 0, a == 0, a != 0, a >= 0, a > 0);
        put(a < 32, a <= -7, a == 65536, 255 != a, 31 >= a, 0x7fffffff > a);
        putReals((float) a, (double) a, (float) (long) a);
        byte small = (byte) a;
        small >>>= 1;
        char letter = (char) a;
        letter -= 70;
        a += 30000;
        put(small, letter, a--);
        end();
    }

    static void longs(long a, long b) {
        put(a + b, a - b, a * b);
        put(a << b, a >> b, a >>> b);
        put(a & b, a | b, a ^ b);
        put(a < b, a <= b, a == b, a != b, a >= b, a > b);
        try {
            put(a / b, a % b, Math.min(a, b) ^ Math.max(a, b));
        } catch (ArithmeticException zero) {
            row.append(" by zero");
        }
        end();
    }

    static void longConstants(long a) {
        put(-a, (int) a, Math.abs(a));
        put(a / -1, a % -1, a / 1024);
        put(a << 65, a >> -1, a >>> 64);
        put(a + 1, a * 0x100000001L, a & 0xffffffffL);
        put(a < 0, a <= 1, a == -1, a != 1L << 32, a >= Long.MIN_VALUE, a > 63);
        putReals((float) a, (double) a, 0);
        end();
    }

    static void floats(float a, float b) {
        putReals(a + b, a - b, a * b);
        putReals(a / b, a % b, a * b + a);
        putReals(Math.min(a, b), Math.max(a, b), 0);
        put(a < b, a <= b, a == b, a != b, a >= b, a > b);
        put(!(a < b), !(a <= b), !(a == b), !(a != b), !(a >= b), !(a > b));
        end();
    }

    static void doubles(double a, double b) {
        putReals(a + b, a - b, a * b);
        putReals(a / b, a % b, a * b + a);
        putReals(Math.min(a, b), Math.max(a, b), 0);
        put(a < b, a <= b, a == b, a != b, a >= b, a > b);
        put(!(a < b), !(a <= b), !(a == b), !(a != b), !(a >= b), !(a > b));
        end();
    }

    static void realConstants(double wide, float narrow) {
        put((int) wide, (long) wide, (short) wide);
        put((int) narrow, (long) narrow, (char) narrow);
        putReals(-wide, -narrow, wide + 0.0);
        putReals(narrow * 2f, narrow - 1f, narrow + 0f);
        putReals(Math.abs(wide), Math.abs(narrow), wide * 1.0);
        putReals(Math.floor(wide), Math.ceil(wide), Math.sqrt(wide));
        // The standard lets these be off by one in a double's last place.
        putReals((float) Math.sin(wide), (float) Math.cos(wide), (float) Math.tan(wide));
        putReals((float) Math.asin(wide), (float) Math.acos(wide), (float) Math.atan(wide));
        putReals((float) Math.atan2(wide, -2), (float) Math.toRadians(narrow), 0);
        end();
    }

    static void put(long a, long b, long c) {
        row.append(' ').append(a).append(' ').append(b).append(' ').append(c);
    }

    static void putReals(double a, double b, double c) {
        put(Double.doubleToLongBits(a), Double.doubleToLongBits(b), Double.doubleToLongBits(c));
    }

    static void put(boolean a, boolean b, boolean c, boolean d, boolean e, boolean f) {
        row.append(' ').append(a ? 1 : 0).append(b ? 1 : 0).append(c ? 1 : 0);
        row.append(d ? 1 : 0).append(e ? 1 : 0).append(f ? 1 : 0);
    }

    static void end() {
        System.out.println(row);
        row.setLength(0);
    }
}

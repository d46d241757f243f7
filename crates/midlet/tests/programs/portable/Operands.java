/** Expressions that keep values on the stack while their sources change. */
public class Operands {
    static int staticInt;
    static long staticLong;

    boolean flag;
    byte tiny;
    char letter;
    short small;
    int number;
    float narrow;
    long big;
    double wide;
    Operands next;

    public static void main(String[] args) {
        locals(3, 5L);
        duplicates(new Operands(), new int[3], new long[3], new double[2]);
        fields(new Operands());
        Say.line(floats(1, 2, 3, 4, 5) + " " + ints(1, 2, 3));
        Say.line(doubles(1, 2, 3) + " " + shiftedDoubles(1, 2, 3));
        Say.line(longs(1, 2, 3) + " " + shiftedLongs(1, 2, 3));
        Say.line(objects("a", "b", "c", "d", "e"));
        Say.line(mixed((byte) -1, 1L << 40, 'x', 0.5, null, -2.5f, true, (short) -300));
    }

    static void locals(int a, long b) {
        Say.line("" + (a + (a = 10) + a) + " " + (a++ + ++a * a--) + " " + (a - (a += 7)));
        Say.line("" + (b + (b = 10) + b) + " " + (b++ + ++b * b--) + " " + (b - (b <<= 33)));
        a = a++;
        int c = a;
        a = c + (c = a * 2);
        Say.line(a + " " + c + " " + (a + (c > a ? a++ : --a) + a));
        staticInt = 1;
        Say.line("" + (staticInt + bump() + staticInt));
        int[] cells = {0, 1, 2, 3};
        int[] old = cells;
        c = 1;
        cells[c] = c = 3;
        cells[c--] += cells[c--] + (cells = new int[] {9, 9, 9, 9})[c];
        Say.line(old[1] + " " + old[3] + " " + cells[3] + " " + (old[0] + (old[0] = 5)));
    }

    static int bump() {
        return staticInt += 10;
    }

    static void duplicates(Operands it, int[] ints, long[] longs, double[] doubles) {
        int a = it.number = ints[1] = staticInt = 7;
        long b = it.big = longs[1] = staticLong = 1L << 40;
        Say.line(a + " " + b + " " + it.number++ + " " + ++ints[1] + " " + staticInt--);
        Say.line(it.big++ + " " + longs[1]-- + " " + (longs[1] *= 3) + " " + ++staticLong);
        Say.line((doubles[1] = it.wide = 2.5) + " " + doubles[1]++ + " " + (it.wide /= 2));
        longs(1, 2, 3);
        bump();
        Say.line(it.number + " " + it.big + " " + ints[1] + " " + longs[1] + " " + doubles[1]);
    }

    static void fields(Operands it) {
        it.flag ^= true;
        it.tiny += 200;
        it.letter--;
        it.small -= 40000;
        it.narrow += 0.5;
        Operands first = it;
        it.next = it = new Operands();
        Say.line(first.flag + " " + first.tiny + " " + (int) first.letter + " " + first.small);
        Say.line(first.narrow + " " + (first.next == it) + (first != it) + " " + it.next);
    }

    // Between them, these load and store each kind of value in each of the first five slots.

    static float floats(float a, float b, float c, float d, float e) {
        return (a = b + e) * (b = c - a) + (c = d * b) - (d = e + c) / (e = a + d);
    }

    static int ints(int a, int b, int c) {
        int d = a;
        return (a = b + d) * (b = c - a) + (c = d * b) - (d = a + c);
    }

    static double doubles(double a, double b, double c) {
        return (a = b + c) * (b = c - a) + (c = a * b);
    }

    static double shiftedDoubles(int pad, double a, double b) {
        return (a = b + pad) * (b = a - b) + a;
    }

    static long longs(long a, long b, long c) {
        return (a = b + c) * (b = c - a) + (c = a * b);
    }

    static long shiftedLongs(int pad, long a, long b) {
        return (a = b + pad) * (b = a - b) + a;
    }

    static Object objects(Object a, Object b, Object c, Object d, Object e) {
        return "" + a + (a = b) + (b = c) + (c = d) + (d = e) + (e = a);
    }

    static String mixed(byte a, long b, char c, double d, Object e, float f, boolean g, short h) {
        return a + " " + b + " " + c + " " + d + " " + e + " " + f + " " + g + " " + h;
    }
}

/** Arrays of every type and shape: making, storing, casting and copying. */
public class ArrayKinds extends Cases {
    static int[] absent;

    public static void main(String[] args) {
        boolean[] flags = {false, true};
        byte[] bytes = {0, (byte) 200};
        char[] chars = {0, (char) -1};
        short[] shorts = {0, (short) 40000};
        float[] floats = {0, -0.5f};
        long[] longs = {0, -1L << 40};
        double[] doubles = {0, 1e100};
        for (int i = 0; i < 2; i++) {
            Say.line(flags[i] + " " + bytes[i] + " " + (int) chars[i] + " " + shorts[i]);
            Say.line(floats[i] + " " + longs[i] + " " + doubles[i]);
        }
        Object[] all = {
            flags, bytes, chars, shorts, floats, longs, doubles, new int[0], new int[1][],
            new String[0], new Runnable[1][1], new Thread[2][0][], new long[1][2][3],
        };
        for (int i = 0; i < all.length; i++) {
            Object it = all[i];
            Say.line(it.getClass().getName() + " " + (it instanceof Object[])
                    + " " + (it instanceof byte[]) + " " + (it instanceof Object[][])
                    + " " + (it instanceof Runnable[][][]) + " " + (it instanceof Runnable));
        }
        new ArrayKinds().printAll();
    }

    String name(Throwable thrown) {
        return thrown.getClass().getName();
    }

    Object run(int index) {
        int[] cells = {1, 2, 3, 4, 5};
        Object[] strings = new String[3];
        int[][][] cube = new int[2][3][4];
        switch (index) {
            case 0: return "" + cells[5];
            case 1: return "" + cells[-1];
            case 2: return "" + (cells[0x80000000] = 1);
            case 3: return "" + (new long[2])[0x20000000];
            case 4: return "" + absent.length;
            case 5: return "" + (absent[0] = 1 / (index - 5));
            case 6: return new int[index - 7];
            case 7: return new Object[-1];
            case 8: return new int[0][-1];
            case 9: return (new int[2][3][])[1][2];
            case 10: return strings[0] = cells;
            case 11: return strings[3] = cells;
            case 12: return strings[0] = null;
            case 13: return ((Object[]) cube)[0] = new long[1][1];
            case 14: return (String[]) new Object[0];
            case 15: return (int[]) (Object) cube;
            case 16:
                cube[1][2][3] = 7;
                return cube[0][2][3] + " " + cube[1][2][3] + " " + cube[1][2].length;
            case 17: return copy(cells, 0, cells, 1, 4);
            case 18: return copy(cells, 1, cells, 0, 4);
            case 19: return copy(cells, 5, cells, 5, 0);
            case 20: return copy(cells, 6, cells, 0, 0);
            case 21: return copy(cells, 1, cells, 1, 0x7fffffff);
            case 22: return copy(cells, 0, cells, 0, -1);
            case 23: return copy(new float[5], 0, cells, 0, 1);
            case 24: return copy("text", 0, cells, 0, 0);
            case 25: return copy(null, 0, cells, 0, 0);
            case 26:
                try {
                    System.arraycopy(new Object[] {"fits", cells, "late"}, 0, strings, 0, 3);
                } catch (ArrayStoreException stopped) {
                    return strings[0] + " " + strings[1] + " " + strings[2];
                }
                return "all copied";
            default: return END;
        }
    }

    static String copy(Object source, int from, int[] target, int to, int count) {
        System.arraycopy(source, from, target, to, count);
        return "" + target[0] + target[1] + target[2] + target[3] + target[4];
    }
}

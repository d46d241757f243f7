import java.util.Random;

/** Numbers to text and back, their boxes, and Random's series. */
public class Numbers {
    static final long[] WHOLE = {0, 7, -1, 127, -128, 65535, 0x7fffffff, 0x80000000, 1L << 63};
    static final double[] REAL = {
        0, -0.0, 1, -1.5, 100, 0.1, 0.1 + 0.2, 1.0 / 3, 0.001, 0.00099, 0.0125, 9999999, 1e7,
        1234567.125, 12345678.9, 1e-10, 1e10, Math.PI, Float.MAX_VALUE, Float.MIN_VALUE,
        Double.MAX_VALUE, Double.MIN_VALUE, Double.NaN, Double.NEGATIVE_INFINITY,
        // In 16.16, many numbers lie halfway between two shortest texts.
        1600 / 65536.0, 10839040 / 65536.0, 55356932 / 65536.0,
    };
    static final String[] SPELLED = {
        "0", "-0", "007", "127", "128", "-129", "32768", "2147483647", "2147483648", "-2147483648",
        "-2147483649", "9223372036854775807", "9223372036854775808", "-9223372036854775808", "fF",
        "", "-", "--1", " 1", "1 ", "1.5", ".5", "5.", ".", "1e3", "1E-3f", "1e", "e1", "2.5d",
        "1e400", "1e-400", "1.00000017881393421514957253748434595763683319091796875001", "NaN",
        "-Infinity", "inf", "nan", "Infinityf", "1ff", "1,5", "1_0", null,
    };

    public static void main(String[] args) {
        for (int i = 0; i < WHOLE.length; i++) {
            whole(WHOLE[i], (int) WHOLE[i]);
        }
        for (int i = 0; i < REAL.length; i++) {
            real(new Double(REAL[i]), new Float(REAL[i]));
        }
        for (int i = 0; i < SPELLED.length; i++) {
            StringBuffer row = new StringBuffer("[" + SPELLED[i] + "]");
            for (int type = 0; type < 8; type++) {
                try {
                    row.append(' ').append(parse(type, SPELLED[i]));
                } catch (NumberFormatException refused) {
                    row.append("no");
                } catch (NullPointerException absent) {
                    row.append("null");
                }
            }
            Say.line(row);
        }
        Random random = new Random(-42);
        for (int i = 0; i < 100; i++) {
            System.out.println(random.nextInt() + " " + random.nextLong()
                    + " " + random.nextInt(i + 1) + " " + random.nextInt((1 << 30) + 1)
                    + " " + random.nextFloat() * 1000 + " " + random.nextDouble() / 100);
        }
        random.setSeed(1L << 60);
        Say.line(random.nextInt(64) + " " + Math.toDegrees(Math.PI) + " " + Math.toRadians(90));
        Say.line(Boolean.TRUE + " " + Boolean.TRUE.hashCode() + " " + Boolean.FALSE.hashCode()
                + new Boolean(false).equals(Boolean.FALSE) + new Character('x').hashCode());
    }

    static void whole(long big, int number) {
        Say.line(big + " " + Long.toString(big, 2) + " " + Long.toString(big, 36)
                + " " + Integer.toString(number, 16) + " " + Integer.toString(number, 37)
                + " " + Integer.toHexString(number) + " " + Integer.toOctalString(number)
                + " " + Integer.toBinaryString(number));
        Object[] boxes = {
            new Byte((byte) big), new Short((short) big), new Integer(number), new Long(big),
        };
        for (int i = 0; i < boxes.length; i++) {
            Say.line(boxes[i] + " " + boxes[i].hashCode() + boxes[i].equals(new Integer(number)));
        }
    }

    static void real(Double wide, Float narrow) {
        Say.line(wide + " " + wide.hashCode() + " " + wide.intValue() + " " + wide.byteValue()
                + wide.isNaN() + wide.isInfinite() + wide.equals(new Double(0))
                + wide.equals(Double.valueOf(wide.toString())));
        Say.line(narrow + " " + narrow.hashCode() + " " + narrow.longValue()
                + narrow.isNaN() + narrow.isInfinite() + narrow.equals(new Float(0f))
                + narrow.equals(Float.valueOf(narrow.toString())));
    }

    static String parse(int type, String text) {
        switch (type) {
            case 0: return "" + Byte.parseByte(text);
            case 1: return "" + Short.parseShort(text);
            case 2: return "" + Integer.parseInt(text);
            case 3: return "" + Long.parseLong(text);
            case 4: return "" + Integer.valueOf(text, 16);
            case 5: return "" + Integer.parseInt(text, 1);
            case 6: return Say.bits(Float.parseFloat(text));
            default: return Say.bits(Double.parseDouble(text));
        }
    }
}

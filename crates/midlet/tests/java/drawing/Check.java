import javax.microedition.lcdui.Image;

/** Prints what the drawing tests see. */
final class Check {
    private static final String LETTERS = "rgb#._";
    private static final int[] COLORS = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xff000000, -1, 0};

    private Check() {}

    /** A numbered list of calls that may throw. */
    interface Attempts {
        void attempt(int number) throws Exception;
    }

    static void say(String name, String value) {
        System.out.println(name + ": " + value);
    }

    /** Prints the initials of what each attempt throws, such as NPE, or ok. */
    static void outcomes(String name, int count, Attempts attempts) {
        StringBuffer line = new StringBuffer();
        for (int number = 0; number < count; number++) {
            try {
                attempts.attempt(number);
                line.append("ok");
            } catch (Throwable thrown) {
                char[] letters = thrown.getClass().getName().toCharArray();
                for (int i = 0; i < letters.length; i++) {
                    if (Character.isUpperCase(letters[i])) {
                        line.append(letters[i]);
                    }
                }
            }
            line.append(' ');
        }
        say(name, line.toString().trim());
    }

    /** An image from rows of letters: red, green, blue, black (#), white (.) or clear (_). */
    static Image image(int width, String rows) {
        int[] argb = new int[rows.length()];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = COLORS[LETTERS.indexOf(rows.charAt(i))];
        }
        return Image.createRGBImage(argb, width, argb.length / width, true);
    }

    /** Prints an image in the same letters, with ? for any other colour. */
    static void show(String name, Image image) {
        int width = image.getWidth();
        int[] argb = new int[width * image.getHeight()];
        image.getRGB(argb, 0, width, 0, 0, width, image.getHeight());
        StringBuffer rows = new StringBuffer();
        for (int i = 0; i < argb.length; i++) {
            rows.append(i % width == 0 ? " " : "").append(letter(argb[i]));
        }
        say(name, rows.toString().trim());
    }

    private static char letter(int argb) {
        for (int i = 0; i < COLORS.length; i++) {
            if (COLORS[i] == (argb >>> 24 == 0 ? 0 : argb)) {
                return LETTERS.charAt(i);
            }
        }
        return '?';
    }
}

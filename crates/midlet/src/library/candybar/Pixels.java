package candybar;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Image;

/** What vendors' classes do to images, and MIDP cannot. */
public final class Pixels {
    private Pixels() {}

    public static native Image transparent(int width, int height);

    /** Replaces pixels, alpha and all, even in an immutable image. */
    public static native void write(Image image, int[] argb, int x, int y, int width, int height);

    public static native void fill(Image image, int argb);

    /** Takes the nearest pixel for each. */
    public static native Image scaled(Image image, int width, int height);

    /** Shows a part of an image in the same place of a canvas, as a GameCanvas's flush does. */
    public static native void flush(
            Canvas canvas, Image image, int x, int y, int width, int height);
    public static int[] of(Image image) {
        int[] argb = new int[image.getWidth() * image.getHeight()];
        image.getRGB(argb, 0, image.getWidth(), 0, 0, image.getWidth(), image.getHeight());
        return argb;
    }

    public static int at(Image image, int x, int y) {
        int[] argb = new int[1];
        image.getRGB(argb, 0, 1, x, y, 1, 1);
        return argb[0];
    }
}

package com.motorola.game;

import candybar.Pixels;
import javax.microedition.lcdui.Image;

/** Reads, writes and scales images, whose pixels it gives as 0xRRGGBB. */
public class ImageUtil {
    public static final int SCALE_REPLICATE = 0;
    public static final int SCALE_AREA = 1;
    public static final int SCALE_SMOOTH = 2;

    private ImageUtil() {}

    public static void getPixels(Image image, int[] rgb) {
        getPixels(image, 0, 0, image.getWidth(), image.getHeight(), rgb);
    }

    public static void getPixels(Image image, int x, int y, int width, int height, int[] rgb) {
        image.getRGB(rgb, 0, width, x, y, width, height);
        for (int i = 0; i < width * height; i++) {
            rgb[i] &= 0xffffff;
        }
    }

    public static void setPixels(Image image, int[] rgb) {
        setPixels(image, 0, 0, image.getWidth(), image.getHeight(), rgb);
    }

    public static void setPixels(Image image, int x, int y, int width, int height, int[] rgb) {
        if (!image.isMutable()) {
            throw new IllegalArgumentException("the image is immutable");
        }
        image.getGraphics().drawRGB(rgb, 0, width, x, y, width, height, false);
    }

    /** Every method replicates, as the API allows. */
    public static Image getScaleImage(Image image, int width, int height, int method) {
        if (method < SCALE_REPLICATE || method > SCALE_SMOOTH) {
            throw new IllegalArgumentException("no such method of scaling: " + method);
        }
        return Pixels.scaled(image, width, height);
    }
}

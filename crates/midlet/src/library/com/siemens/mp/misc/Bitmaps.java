package com.siemens.mp.misc;

import candybar.Pixels;
import javax.microedition.lcdui.Image;

/** Siemens' packed pixels, of 1 bit (white, black), 2 (clear, white, black) or 8 (colour). */
public final class Bitmaps {
    public static final int BLACK = 0xff000000;
    public static final int WHITE = 0xffffffff;

    private Bitmaps() {}

    public static native int[] unpack(byte[] bytes, int offset, int bits, int width, int height);

    /** For 1 and 2 bits only. */
    public static native void pack(int[] argb, byte[] bytes, int bits, int width, int height);

    public static Image image(byte[] bytes, int offset, int bits, int width, int height) {
        return Image.createRGBImage(
                unpack(bytes, offset, bits, width, height), width, height, true);
    }

    /** An image that is clear wherever its mask, if it has one, is not dark. */
    public static Image masked(Image image, Image mask) {
        if (mask == null) {
            return image;
        }
        if (mask.getWidth() != image.getWidth() || mask.getHeight() != image.getHeight()) {
            throw new IllegalArgumentException("an image and its mask differ in size");
        }
        int[] argb = Pixels.of(image);
        int[] drawn = Pixels.of(mask);
        for (int i = 0; i < argb.length; i++) {
            if ((drawn[i] & 0xff808080) != BLACK) {
                argb[i] = 0;
            }
        }
        return Image.createRGBImage(argb, image.getWidth(), image.getHeight(), true);
    }
}

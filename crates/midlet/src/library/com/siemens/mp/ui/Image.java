package com.siemens.mp.ui;

import candybar.Pixels;
import candybar.Running;
import com.siemens.mp.misc.Bitmaps;
import java.io.IOException;

/** Makes and changes images in ways that MIDP 1.0 could not. */
public class Image {
    public static final int COLOR_BMP_8BIT = 5;

    private javax.microedition.lcdui.Image image;

    protected Image() {}

    public Image(int width, int height) {
        image = javax.microedition.lcdui.Image.createImage(width, height);
    }

    public Image(javax.microedition.lcdui.Image original) {
        image = javax.microedition.lcdui.Image.createImage(original);
    }

    public Image(Image original) {
        this(original.image);
    }

    public Image(byte[] file) {
        image = javax.microedition.lcdui.Image.createImage(file, 0, file.length);
    }

    public Image(byte[] bits, int width, int height) {
        this(bits, width, height, false);
    }

    public Image(byte[] bits, int width, int height, boolean transparent) {
        image = Bitmaps.image(bits, 0, transparent ? 2 : 1, width, height);
    }

    public Image(byte[] colors, int width, int height, int type) throws IOException {
        image = createRGBImage(colors, width, height, type);
    }

    public Image(String name, boolean scaled) throws IOException {
        image = scaled ? createImageWithScaling(name) : createImageWithoutScaling(name);
    }

    public int getWidth() {
        return image.getWidth();
    }

    public int getHeight() {
        return image.getHeight();
    }

    public static Image getNativeImage(javax.microedition.lcdui.Image image) {
        return new Image(image);
    }

    public static javax.microedition.lcdui.Image createImageWithoutScaling(String name)
            throws IOException {
        return javax.microedition.lcdui.Image.createImage(name);
    }

    public static javax.microedition.lcdui.Image createImageWithScaling(String name)
            throws IOException {
        javax.microedition.lcdui.Image image = createImageWithoutScaling(name);
        int width = image.getWidth();
        int height = image.getHeight();
        double scale = Math.min(
                Running.screenWidth() / (double) width, Running.screenHeight() / (double) height);
        if (scale >= 1) {
            return image;
        }
        return Pixels.scaled(
                image, (int) Math.max(1, width * scale), (int) Math.max(1, height * scale));
    }

    public static javax.microedition.lcdui.Image createImageFromBitmap(
            byte[] bits, int width, int height) {
        return Bitmaps.image(bits, 0, 1, width, height);
    }

    public static javax.microedition.lcdui.Image createTransparentImageFromBitmap(
            byte[] bits, int width, int height) {
        return Bitmaps.image(bits, 0, 2, width, height);
    }

    public static javax.microedition.lcdui.Image createRGBImage(
            byte[] colors, int width, int height, int type) throws IOException {
        if (type != COLOR_BMP_8BIT) {
            throw new IOException("no such type of bitmap: " + type);
        }
        if (width <= 0 || height <= 0) {
            throw new ArrayIndexOutOfBoundsException();
        }
        return Bitmaps.image(colors, 0, 8, width, height);
    }

    public static void mirrorImageHorizontally(javax.microedition.lcdui.Image image) {
        mirror(image, javax.microedition.lcdui.game.Sprite.TRANS_MIRROR);
    }

    public static void mirrorImageVertically(javax.microedition.lcdui.Image image) {
        mirror(image, javax.microedition.lcdui.game.Sprite.TRANS_MIRROR_ROT180);
    }

    private static void mirror(javax.microedition.lcdui.Image image, int transform) {
        int width = image.getWidth();
        int height = image.getHeight();
        int[] argb = Pixels.of(
                javax.microedition.lcdui.Image.createImage(image, 0, 0, width, height, transform));
        Pixels.write(image, argb, 0, 0, width, height);
    }
}

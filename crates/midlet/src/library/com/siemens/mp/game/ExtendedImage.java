package com.siemens.mp.game;

import candybar.Pixels;
import candybar.Running;
import com.siemens.mp.misc.Bitmaps;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Image;

/** An image whose pixels are read and written as bits, and that can go straight to the screen. */
public class ExtendedImage {
    private static Image screen;

    private final Image image;
    /** 2 if the image has clear pixels, and otherwise 1. */
    private int bits = 1;

    public ExtendedImage(Image image) {
        if (image.getWidth() % 8 != 0) {
            throw new IllegalArgumentException("the width is not a multiple of 8");
        }
        this.image = image;
        for (int argb : Pixels.of(image)) {
            if (argb >>> 24 == 0) {
                bits = 2;
            }
        }
    }

    public Image getImage() {
        return image;
    }

    public int getPixel(int x, int y) {
        if (x < 0 || y < 0 || x >= image.getWidth() || y >= image.getHeight()) {
            return 0;
        }
        byte[] packed = new byte[1];
        getPixelBytes(packed, x, y, 1, 1);
        return (packed[0] & 0xff) >> 8 - bits;
    }

    public void setPixel(int x, int y, byte color) {
        setPixels(new byte[] {(byte) (color << 8 - bits)}, x, y, 1, 1);
    }

    public void getPixelBytes(byte[] pixels, int x, int y, int width, int height) {
        int[] argb = new int[width * height];
        image.getRGB(argb, 0, width, x, y, width, height);
        Bitmaps.pack(argb, pixels, bits, width, height);
    }

    public void setPixels(byte[] pixels, int x, int y, int width, int height) {
        Pixels.write(image, Bitmaps.unpack(pixels, 0, bits, width, height), x, y, width, height);
    }

    public void clear(byte color) {
        int argb = Bitmaps.unpack(new byte[] {(byte) (color << 8 - bits)}, 0, bits, 1, 1)[0];
        Pixels.fill(image, argb);
    }

    public void blitToScreen(int x, int y) {
        Displayable current = Running.display().getCurrent();
        if (current instanceof Canvas) {
            if (screen == null) {
                screen = Image.createImage(Running.screenWidth(), Running.screenHeight());
            }
            screen.getGraphics().drawImage(image, x, y, 0);
            Pixels.flush((Canvas) current, screen, x, y, image.getWidth(), image.getHeight());
        }
    }
}

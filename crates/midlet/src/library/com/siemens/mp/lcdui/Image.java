package com.siemens.mp.lcdui;

import candybar.Missing;
import candybar.Pixels;
import candybar.Running;
import com.siemens.mp.misc.Bitmaps;
import com.siemens.mp.misc.Storage;
import java.io.ByteArrayInputStream;
import java.io.IOException;

/** Reads images from files, and their pixels one by one. */
public class Image {
    private Image() {}

    public static javax.microedition.lcdui.Image createImageFromFile(
            String name, boolean fullScreen) throws IOException {
        return fullScreen ? createImageFromFile(name, Running.screenWidth(), Running.screenHeight())
                          : createImageFromFile(name, 0, 0);
    }

    /** A side of 0 follows from the other. */
    public static javax.microedition.lcdui.Image createImageFromFile(
            String name, int width, int height) throws IOException {
        byte[] file = Storage.read(name);
        javax.microedition.lcdui.Image image = javax.microedition.lcdui.Image.createImage(
                new ByteArrayInputStream(file == null ? Running.resource(name) : file));
        if (width <= 0 && height <= 0) {
            return image;
        }
        int across = width > 0 ? width : image.getWidth() * height / image.getHeight();
        int down = height > 0 ? height : image.getHeight() * width / image.getWidth();
        return Pixels.scaled(image, Math.max(1, across), Math.max(1, down));
    }

    public static javax.microedition.lcdui.Image createTransparentImageFromMask(
            javax.microedition.lcdui.Image image, javax.microedition.lcdui.Image mask) {
        return Bitmaps.masked(image, mask);
    }

    public static void writeBmpToFile(javax.microedition.lcdui.Image image, String name)
            throws IOException {
        Missing.report("saving a picture");
        throw new IOException("pictures cannot be saved");
    }

    public static int getPixelColor(javax.microedition.lcdui.Image image, int x, int y) {
        return Pixels.at(image, x, y);
    }

    public static void setPixelColor(javax.microedition.lcdui.Image image, int x, int y, int argb) {
        if (Pixels.at(image, x, y) != argb) {
            Pixels.write(image, new int[] {argb}, x, y, 1, 1);
        }
    }
}

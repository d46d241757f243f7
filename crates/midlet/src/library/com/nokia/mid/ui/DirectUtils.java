package com.nokia.mid.ui;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Gives a Graphics' other face, and makes mutable images that may be transparent. */
public class DirectUtils {
    private DirectUtils() {}

    public static DirectGraphics getDirectGraphics(Graphics g) {
        return (DirectGraphics) g;
    }

    public static native Image createImage(byte[] file, int offset, int length);

    public static native Image createImage(int width, int height, int argb);
}

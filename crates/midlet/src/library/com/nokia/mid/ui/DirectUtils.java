package com.nokia.mid.ui;

import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Gives a Graphics' other face, mutable images that may be transparent, and fonts of any size. */
public class DirectUtils {
    public static final int STYLE_LIGHT = 64;

    private DirectUtils() {}

    public static DirectGraphics getDirectGraphics(Graphics g) {
        return (DirectGraphics) g;
    }

    public static native Image createImage(byte[] file, int offset, int length);

    public static native Image createImage(int width, int height, int argb);

    public static Font getFont(int face, int style, int height) {
        if (height < 0) {
            throw new IllegalArgumentException("a height is negative");
        }
        Font font = Font.getFont(face, style & ~STYLE_LIGHT, Font.SIZE_MEDIUM);
        return height == 0 ? font : withHeight(font, height);
    }

    private static native Font withHeight(Font font, int height);
}

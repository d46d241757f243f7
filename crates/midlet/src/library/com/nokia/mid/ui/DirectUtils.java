package com.nokia.mid.ui;

import java.util.Objects;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Form;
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

    /** Phones grant this only to what Nokia has signed. */
    public static boolean setHeader(
            Displayable screen, String text, Image image, int color, int background, int divider) {
        if (!(Objects.requireNonNull(screen) instanceof Canvas || screen instanceof Form)) {
            throw new IllegalArgumentException("only a canvas or a form has a header");
        }
        return false;
    }

    private static native Font withHeight(Font font, int height);
}

package javax.microedition.lcdui;

import com.nokia.mid.ui.DirectGraphics;

/** Every Graphics of a phone with Nokia UI, since games cast one to the other. */
final class NokiaGraphics extends Graphics implements DirectGraphics {
    NokiaGraphics(Image target, boolean onDisplay) {
        super(target, onDisplay);
    }

    public native void setARGBColor(int argb);

    public native int getAlphaComponent();

    public native void drawImage(Image image, int x, int y, int anchor, int manipulation);

    public native void drawTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argb);

    public native void fillTriangle(int x1, int y1, int x2, int y2, int x3, int y3, int argb);

    public native void drawPolygon(
            int[] xs, int xOffset, int[] ys, int yOffset, int count, int argb);

    public native void fillPolygon(
            int[] xs, int xOffset, int[] ys, int yOffset, int count, int argb);

    public void drawElementBorder(int x, int y, int width, int height, int type, boolean focused) {
        if (type < FORM_ITEM_BORDER_TYPE || type > FORM_CHOICE_HIGHLIGHT_BORDER_TYPE) {
            throw new IllegalArgumentException("there is no border type " + type);
        }
        int right = x + width - 1;
        int bottom = y + height - 1;
        int[] corners = {x, right, right, x, y, y, bottom, bottom};
        drawPolygon(corners, 0, corners, 4, 4, focused ? 0xff000000 : 0xff808080);
    }

    public native int getNativePixelFormat();

    public void drawPixels(
            byte[] pixels, byte[] mask, int offset, int scanLength, int x, int y, int width,
            int height, int manipulation, int format) {
        drawPixels(
                pixels, mask, true, offset, scanLength, x, y, width, height, manipulation,
                format);
    }

    public void drawPixels(
            short[] pixels, boolean useAlpha, int offset, int scanLength, int x, int y, int width,
            int height, int manipulation, int format) {
        drawPixels(
                pixels, null, useAlpha, offset, scanLength, x, y, width, height, manipulation,
                format);
    }

    public void drawPixels(
            int[] pixels, boolean useAlpha, int offset, int scanLength, int x, int y, int width,
            int height, int manipulation, int format) {
        drawPixels(
                pixels, null, useAlpha, offset, scanLength, x, y, width, height, manipulation,
                format);
    }

    public native void getPixels(
            byte[] pixels, byte[] mask, int offset, int scanLength, int x, int y, int width,
            int height, int format);

    public void getPixels(
            short[] pixels, int offset, int scanLength, int x, int y, int width, int height,
            int format) {
        getPixels(pixels, null, offset, scanLength, x, y, width, height, format);
    }

    public void getPixels(
            int[] pixels, int offset, int scanLength, int x, int y, int width, int height,
            int format) {
        getPixels(pixels, null, offset, scanLength, x, y, width, height, format);
    }

    private native void drawPixels(
            byte[] pixels, byte[] mask, boolean useAlpha, int offset, int scanLength, int x, int y,
            int width, int height, int manipulation, int format);

    private native void drawPixels(
            short[] pixels, short[] mask, boolean useAlpha, int offset, int scanLength, int x,
            int y, int width, int height, int manipulation, int format);

    private native void drawPixels(
            int[] pixels, int[] mask, boolean useAlpha, int offset, int scanLength, int x, int y,
            int width, int height, int manipulation, int format);

    private native void getPixels(
            short[] pixels, short[] mask, int offset, int scanLength, int x, int y, int width,
            int height, int format);

    private native void getPixels(
            int[] pixels, int[] mask, int offset, int scanLength, int x, int y, int width,
            int height, int format);
}

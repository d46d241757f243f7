package javax.microedition.lcdui;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** A picture, which can be drawn on only if it was made blank. */
public class Image {
    private int handle;
    private boolean mutable;

    private Image() {}

    public static native Image createImage(int width, int height);

    public static native Image createImage(Image source);

    public static native Image createImage(String name) throws IOException;

    public static native Image createImage(byte[] file, int offset, int length);

    public static native Image createImage(
            Image source, int x, int y, int width, int height, int transform);

    public static Image createImage(InputStream stream) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        byte[] chunk = new byte[4096];
        int count;
        while ((count = stream.read(chunk, 0, chunk.length)) > 0) {
            file.write(chunk, 0, count);
        }
        try {
            return createImage(file.toByteArray(), 0, file.size());
        } catch (IllegalArgumentException damaged) {
            throw new IOException(damaged.getMessage());
        }
    }

    public static native Image createRGBImage(
            int[] argb, int width, int height, boolean processAlpha);

    public Graphics getGraphics() {
        if (!mutable) {
            throw new IllegalStateException("the image is immutable");
        }
        return Graphics.on(this, false);
    }

    public native int getWidth();

    public native int getHeight();

    public boolean isMutable() {
        return mutable;
    }

    public native void getRGB(
            int[] argb, int offset, int scanLength, int x, int y, int width, int height);
}

package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A layer that shows one frame of an image at a time, turned or mirrored. */
public class Sprite extends Layer {
    public static final int TRANS_NONE = 0;
    public static final int TRANS_MIRROR_ROT180 = 1;
    public static final int TRANS_MIRROR = 2;
    public static final int TRANS_ROT180 = 3;
    public static final int TRANS_MIRROR_ROT270 = 4;
    public static final int TRANS_ROT90 = 5;
    public static final int TRANS_ROT270 = 6;
    public static final int TRANS_MIRROR_ROT90 = 7;

    public Sprite(Image image) {
        create(image, image.getWidth(), image.getHeight());
    }

    public Sprite(Image image, int frameWidth, int frameHeight) {
        create(image, frameWidth, frameHeight);
    }

    public Sprite(Sprite original) {
        copy(original);
    }

    public native void setImage(Image image, int frameWidth, int frameHeight);

    public native void defineReferencePixel(int x, int y);

    public native void setRefPixelPosition(int x, int y);

    public native int getRefPixelX();

    public native int getRefPixelY();

    public native void setFrame(int sequenceIndex);

    public final native int getFrame();

    public native int getRawFrameCount();

    public native int getFrameSequenceLength();

    public native void setFrameSequence(int[] sequence);

    public native void nextFrame();

    public native void prevFrame();

    public native void setTransform(int transform);

    public native void defineCollisionRectangle(int x, int y, int width, int height);

    public final native boolean collidesWith(Sprite other, boolean pixelLevel);

    public final native boolean collidesWith(TiledLayer tiles, boolean pixelLevel);

    public final native boolean collidesWith(Image image, int x, int y, boolean pixelLevel);

    public final native void paint(Graphics g);

    private native void create(Image image, int frameWidth, int frameHeight);

    private native void copy(Sprite original);
}

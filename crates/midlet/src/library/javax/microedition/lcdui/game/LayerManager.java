package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Graphics;

/** Paints a list of layers from back to front, through a view window. */
public class LayerManager {
    private int handle;

    /** A copy of the peer's list, padded with nulls. It keeps the layers alive. */
    private Layer[] members;

    public LayerManager() {
        create();
    }

    public native void append(Layer layer);

    public native void insert(Layer layer, int index);

    public native void remove(Layer layer);

    public native Layer getLayerAt(int index);

    public native int getSize();

    public native void setViewWindow(int x, int y, int width, int height);

    public void paint(Graphics g, int x, int y) {
        int originX = g.getTranslateX();
        int originY = g.getTranslateY();
        int clipX = g.getClipX();
        int clipY = g.getClipY();
        int clipWidth = g.getClipWidth();
        int clipHeight = g.getClipHeight();
        Layer[] layers = members;
        int count = enterView(g, x, y);
        try {
            for (int i = count - 1; i >= 0; i--) {
                Layer layer = layers[i];
                if (layer != null) {
                    layer.paint(g);
                }
            }
        } finally {
            g.translate(originX - g.getTranslateX(), originY - g.getTranslateY());
            g.setClip(clipX, clipY, clipWidth, clipHeight);
        }
    }

    private native void create();

    /** Clips and translates for the view window, and returns the number of layers. */
    private native int enterView(Graphics g, int x, int y);
}

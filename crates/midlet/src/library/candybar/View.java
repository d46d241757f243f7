package candybar;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.LayerManager;

/** A LayerManager's view window, for content that is not MIDP's layers. */
public abstract class View {
    private final LayerManager window = new LayerManager();

    protected abstract void paintContent(Graphics g);

    public final void setWindow(int x, int y, int width, int height) {
        window.setViewWindow(x, y, width, height);
    }

    public final void paint(Graphics g, int x, int y) {
        int originX = g.getTranslateX();
        int originY = g.getTranslateY();
        int[] clip = {g.getClipX(), g.getClipY(), g.getClipWidth(), g.getClipHeight()};
        enter(window, g, x, y);
        try {
            paintContent(g);
        } finally {
            g.translate(originX - g.getTranslateX(), originY - g.getTranslateY());
            g.setClip(clip[0], clip[1], clip[2], clip[3]);
        }
    }

    private static native int enter(LayerManager window, Graphics g, int x, int y);
}

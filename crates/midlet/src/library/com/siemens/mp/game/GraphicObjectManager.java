package com.siemens.mp.game;

import com.siemens.mp.misc.Bitmaps;
import java.util.Vector;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Draws sprites and backgrounds, from the first to the last. */
public class GraphicObjectManager {
    private final Vector objects = new Vector();

    public static byte[] createTextureBits(int width, int height, byte[] texture) {
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = texture[i] == 0 ? Bitmaps.WHITE : Bitmaps.BLACK;
        }
        byte[] packed = new byte[(width + 7) / 8 * height];
        Bitmaps.pack(argb, packed, 1, width, height);
        return packed;
    }

    public void addObject(GraphicObject object) {
        objects.addElement(object);
    }

    public void insertObject(GraphicObject object, int position) {
        objects.insertElementAt(object, position);
    }

    public int getObjectPosition(GraphicObject object) {
        return objects.indexOf(object);
    }

    public GraphicObject getObjectAt(int position) {
        return (GraphicObject) objects.elementAt(position);
    }

    public void deleteObject(GraphicObject object) {
        objects.removeElement(object);
    }

    public void deleteObject(int position) {
        objects.removeElementAt(position);
    }

    public void paint(ExtendedImage image, int x, int y) {
        paint(image.getImage(), x, y);
    }

    public void paint(Image image, int x, int y) {
        Graphics g = image.getGraphics();
        g.translate(x, y);
        synchronized (objects) {
            for (int i = 0; i < objects.size(); i++) {
                GraphicObject object = (GraphicObject) objects.elementAt(i);
                if (object != null && object.getVisible()) {
                    object.render(g);
                }
            }
        }
    }
}

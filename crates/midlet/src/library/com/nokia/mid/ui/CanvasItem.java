package com.nokia.mid.ui;

import candybar.Attachments;
import candybar.Missing;
import javax.microedition.lcdui.CustomItem;
import javax.microedition.lcdui.Graphics;

/** Something that floats over a canvas. */
public abstract class CanvasItem {
    public static final int SCALE_NOT_ALLOWED = 0;
    public static final int SCALE_NEAREST = 1;
    public static final int SCALE_AVERAGE = 2;

    private static final int ACROSS = Graphics.LEFT | Graphics.HCENTER | Graphics.RIGHT;
    private static final int DOWN = Graphics.TOP | Graphics.VCENTER | Graphics.BOTTOM;

    int x;
    int y;
    int width;
    int height;
    /** The size that it is painted at, before any scaling. */
    int contentWidth;
    int contentHeight;
    boolean visible;

    private final Floater floater = new Floater(this);
    private Object parent;
    private Attachments siblings;
    private boolean scalable;
    private boolean keepsShape;

    CanvasItem(int width, int height) {
        resize(width, height);
    }

    public Object getParent() {
        return parent;
    }

    public void setParent(Object next) {
        if (next == parent) {
            return;
        }
        if (next == null) {
            siblings.members.removeElement(floater);
            changed();
            siblings = null;
        } else if (parent != null) {
            throw new IllegalArgumentException("the item has another parent");
        } else {
            siblings = Attachments.of(next);
            siblings.members.addElement(floater);
            if (next instanceof CustomItem) {
                Missing.report("a CanvasItem on a CustomItem");
            }
            changed();
        }
        parent = next;
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public void setSize(int width, int height) {
        resize(width, height);
    }

    public void setSize(int x, int y, int width, int height) {
        setSize(width, height);
        setPosition(x, y);
    }

    public int getPositionX() {
        return x;
    }

    public int getPositionY() {
        return y;
    }

    public void setPosition(int x, int y) {
        this.x = x;
        this.y = y;
        changed();
    }

    public int getZPosition() {
        return siblings == null ? -1 : siblings.members.indexOf(floater);
    }

    public void setZPosition(int z) {
        if (z < 0) {
            throw new IllegalArgumentException("a Z position is negative");
        }
        if (siblings != null) {
            siblings.members.removeElement(floater);
            siblings.members.insertElementAt(floater, Math.min(z, siblings.members.size()));
            changed();
        }
    }

    public boolean isVisible() {
        return visible;
    }

    public void setVisible(boolean visible) {
        this.visible = visible;
        changed();
    }

    public void setScalingMode(int mode, boolean aspectRatioPreserved, int anchor) {
        if (mode < SCALE_NOT_ALLOWED || mode > SCALE_AVERAGE || !isValidImageAnchor(anchor)) {
            throw new IllegalArgumentException("no such scaling mode or anchor");
        }
        scalable = mode != SCALE_NOT_ALLOWED;
        keepsShape = aspectRatioPreserved;
    }

    public void scale(int width, int height) {
        checkSize(width, height);
        if (scalable) {
            this.width = keepsShape ? fit(width, height, contentWidth, contentHeight) : width;
            this.height = keepsShape ? fit(height, width, contentHeight, contentWidth) : height;
            changed();
        }
    }

    public void scale(int x, int y, int width, int height) {
        scale(width, height);
        setPosition(x, y);
    }

    protected static boolean isValidImageAnchor(int anchor) {
        int across = anchor & ACROSS;
        int down = anchor & DOWN;
        boolean single = (across & across - 1) == 0 && (down & down - 1) == 0;
        return anchor == (across | down) && single && (across == 0) == (down == 0);
    }

    final void changed() {
        if (siblings != null) {
            siblings.changed();
        }
    }

    /** Paints it at its content's size, from the origin. */
    abstract void render(Graphics g);

    private void resize(int width, int height) {
        checkSize(width, height);
        this.width = contentWidth = width;
        this.height = contentHeight = height;
        changed();
    }

    private static int fit(int room, int otherRoom, int side, int otherSide) {
        return (int) Math.max(1, Math.min(room, (long) otherRoom * side / otherSide));
    }

    private static void checkSize(int width, int height) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("an item cannot be " + width + "x" + height);
        }
    }
}

package com.nokia.mid.ui;

import javax.microedition.lcdui.Graphics;

/** A canvas item that the program paints. */
public abstract class CanvasGraphicsItem extends CanvasItem {
    public CanvasGraphicsItem(int width, int height) {
        super(width, height);
    }

    protected abstract void paint(Graphics g);

    public void repaint() {
        changed();
    }

    public void repaint(int x, int y, int width, int height) {
        changed();
    }

    public int getContentWidth() {
        return contentWidth;
    }

    public int getContentHeight() {
        return contentHeight;
    }

    final void render(Graphics g) {
        paint(g);
    }
}

package com.nokia.mid.ui;

import candybar.Attachment;
import candybar.Pixels;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A canvas item, as its canvas sees it. */
final class Floater extends Attachment {
    private final CanvasItem item;
    private boolean touched;

    Floater(CanvasItem item) {
        this.item = item;
    }

    public boolean isVisible() {
        return item.visible && item.getParent() instanceof Canvas;
    }

    public void paint(Graphics g) {
        if (item.width == item.contentWidth && item.height == item.contentHeight) {
            g.translate(item.x, item.y);
            g.clipRect(0, 0, item.width, item.height);
            item.render(g);
        } else {
            Image content = Pixels.transparent(item.contentWidth, item.contentHeight);
            item.render(content.getGraphics());
            g.drawImage(Pixels.scaled(content, item.width, item.height), item.x, item.y, 0);
        }
    }

    public boolean wantsText() {
        return isVisible() && item instanceof TextEditor && ((TextEditor) item).hasFocus();
    }

    public boolean key(int keyCode, boolean repeated) {
        return wantsText() && ((TextEditor) item).key(keyCode, repeated);
    }

    public boolean type(char character) {
        return wantsText() && ((TextEditor) item).type(character);
    }

    /** A touch belongs to the editor that it began on. */
    public boolean touch(int state, int x, int y) {
        if (state == PRESSED) {
            boolean inside = x >= item.x && y >= item.y && x - item.x < item.width
                    && y - item.y < item.height;
            touched = inside && wantsText() && ((TextEditor) item).isTouchEnabled();
        }
        if (touched) {
            ((TextEditor) item).touch(x - item.x, y - item.y);
        }
        return touched;
    }
}

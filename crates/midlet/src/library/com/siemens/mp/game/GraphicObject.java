package com.siemens.mp.game;

import javax.microedition.lcdui.Graphics;

/** Something that a GraphicObjectManager draws. */
public class GraphicObject {
    private boolean visible = true;

    protected GraphicObject() {}

    public boolean getVisible() {
        return visible;
    }

    public void setVisible(boolean visible) {
        this.visible = visible;
    }

    void render(Graphics g) {}
}

package com.siemens.mp.game;

import com.siemens.mp.misc.Bitmaps;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A figure whose frames stand one below another, with a mask. */
public class Sprite extends GraphicObject {
    private static final Image DOT = Image.createImage(1, 1);

    private final javax.microedition.lcdui.game.Sprite sprite;

    public Sprite(Image pixels, Image mask, int frames) {
        if (frames < 1) {
            throw new IllegalArgumentException("a sprite cannot have " + frames + " frames");
        }
        Image sheet = Bitmaps.masked(pixels, mask);
        sprite = new javax.microedition.lcdui.game.Sprite(
                sheet, sheet.getWidth(), sheet.getHeight() / frames);
    }

    public Sprite(ExtendedImage pixels, ExtendedImage mask, int frames) {
        this(pixels.getImage(), mask == null ? null : mask.getImage(), frames);
    }

    public Sprite(
            byte[] pixels, int offset, int width, int height, byte[] mask, int maskOffset,
            int frames) {
        this(Bitmaps.image(pixels, offset, 1, width, height * frames),
             mask == null ? null : Bitmaps.image(mask, maskOffset, 1, width, height * frames),
             frames);
    }

    public int getXPosition() {
        return sprite.getX();
    }

    public int getYPosition() {
        return sprite.getY();
    }

    public void setPosition(int x, int y) {
        sprite.setPosition(x, y);
    }

    public int getFrame() {
        return sprite.getFrame();
    }

    public void setFrame(int frame) {
        if (frame >= 0 && frame < sprite.getRawFrameCount()) {
            sprite.setFrame(frame);
        }
    }

    public void setCollisionRectangle(int x, int y, int width, int height) {
        sprite.defineCollisionRectangle(x, y, width, height);
    }

    public boolean isCollidingWith(Sprite other) {
        return sprite.collidesWith(other.sprite, false);
    }

    public boolean isCollidingWithPos(int x, int y) {
        return sprite.collidesWith(DOT, x, y, false);
    }

    void render(Graphics g) {
        sprite.paint(g);
    }
}

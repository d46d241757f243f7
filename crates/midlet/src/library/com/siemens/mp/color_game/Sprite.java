package com.siemens.mp.color_game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A layer that shows one frame of an image at a time. */
public class Sprite extends Layer {
    private final javax.microedition.lcdui.game.Sprite sprite;

    public Sprite(Image image) {
        this(image, image.getWidth(), image.getHeight());
    }

    public Sprite(Image image, int frameWidth, int frameHeight) {
        super(frameWidth, frameHeight);
        sprite = new javax.microedition.lcdui.game.Sprite(image, frameWidth, frameHeight);
    }

    public Sprite(Sprite original) {
        super(0, 0);
        copyAllLayerVariables(original);
        sprite = new javax.microedition.lcdui.game.Sprite(original.sprite);
    }

    public void setImage(Image image, int frameWidth, int frameHeight) {
        sprite.setImage(image, frameWidth, frameHeight);
        width = frameWidth;
        height = frameHeight;
    }

    public final int getFrame() {
        return sprite.getFrame();
    }

    public void setFrame(int sequenceIndex) {
        sprite.setFrame(sequenceIndex);
    }

    public void nextFrame() {
        sprite.nextFrame();
    }

    public void prevFrame() {
        sprite.prevFrame();
    }

    public int getRawFrameCount() {
        return sprite.getRawFrameCount();
    }

    public int getFrameSequenceLength() {
        return sprite.getFrameSequenceLength();
    }

    public void setFrameSequence(int[] sequence) {
        sprite.setFrameSequence(sequence);
    }

    public void setCollisionRectangle(int x, int y, int width, int height) {
        sprite.defineCollisionRectangle(x, y, width, height);
    }

    public boolean collidesWith(Sprite other, boolean pixelLevel) {
        place(sprite);
        other.place(other.sprite);
        return sprite.collidesWith(other.sprite, pixelLevel);
    }

    public boolean collidesWith(TiledLayer tiles, boolean pixelLevel) {
        place(sprite);
        tiles.place(tiles.layer);
        return sprite.collidesWith(tiles.layer, pixelLevel);
    }

    public boolean collidesWith(Image image, int x, int y, boolean pixelLevel) {
        place(sprite);
        return sprite.collidesWith(image, x, y, pixelLevel);
    }

    public final void paint(Graphics g) {
        place(sprite);
        sprite.paint(g);
    }
}

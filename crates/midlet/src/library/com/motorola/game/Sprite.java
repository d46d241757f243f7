package com.motorola.game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A figure that shows one frame of an image at a time, at a depth. */
public class Sprite {
    final javax.microedition.lcdui.game.Sprite sprite;

    private int depth;
    /** Null for the frames in their own order. */
    private int[] sequence;

    public Sprite(Image image) {
        this(image, image.getWidth(), image.getHeight());
    }

    public Sprite(Image image, int frameWidth, int frameHeight) {
        sprite = new javax.microedition.lcdui.game.Sprite(image, frameWidth, frameHeight);
    }

    public Sprite(Sprite original) {
        sprite = new javax.microedition.lcdui.game.Sprite(original.sprite);
        depth = original.depth;
        sequence = original.sequence;
    }

    public int getX() {
        return sprite.getX();
    }

    public int getY() {
        return sprite.getY();
    }

    public void setPosition(int x, int y) {
        sprite.setPosition(x, y);
    }

    public void move(int dx, int dy) {
        sprite.move(dx, dy);
    }

    public int getDepth() {
        return depth;
    }

    public void setDepth(int depth) {
        this.depth = depth;
    }

    public int getWidth() {
        return sprite.getWidth();
    }

    public int getHeight() {
        return sprite.getHeight();
    }

    public boolean isVisible() {
        return sprite.isVisible();
    }

    public void setVisible(boolean visible) {
        sprite.setVisible(visible);
    }

    public int getNumRawFrames() {
        return sprite.getRawFrameCount();
    }

    public int getFrame() {
        return sprite.getFrame();
    }

    public void setFrame(int sequenceIndex) {
        if (sequenceIndex < 0 || sequenceIndex >= sprite.getFrameSequenceLength()) {
            throw new ArrayIndexOutOfBoundsException(sequenceIndex);
        }
        sprite.setFrame(sequenceIndex);
    }

    public void nextFrame() {
        sprite.nextFrame();
    }

    public void prevFrame() {
        sprite.prevFrame();
    }

    public int[] getFrameSequence() {
        int[] copy = new int[sprite.getFrameSequenceLength()];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = sequence == null ? i : sequence[i];
        }
        return copy;
    }

    public void setFrameSequence(int[] frames) {
        sprite.setFrameSequence(frames);
        sequence = frames;
        // A copy, which the game cannot change.
        sequence = frames == null ? null : getFrameSequence();
    }

    public void setImage(Image image, int frameWidth, int frameHeight) {
        int before = sprite.getRawFrameCount();
        sprite.setImage(image, frameWidth, frameHeight);
        if (sprite.getRawFrameCount() < before) {
            sequence = null;
        }
    }

    public boolean collidesWith(Sprite other, boolean pixelLevel) {
        return sprite.collidesWith(other.sprite, pixelLevel);
    }

    public final void draw(Graphics g) {
        sprite.paint(g);
    }
}

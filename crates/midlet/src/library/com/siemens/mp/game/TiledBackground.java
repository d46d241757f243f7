package com.siemens.mp.game;

import candybar.Pixels;
import com.siemens.mp.misc.Bitmaps;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.TiledLayer;

/** A map of 8x8 tiles that repeats without end. Tile 0 is clear, 1 is white and 2 is black. */
public class TiledBackground extends GraphicObject {
    private static final int SIDE = 8;

    private final TiledLayer layer;
    private int mapX;
    private int mapY;

    public TiledBackground(Image pixels, Image mask, byte[] map, int columns, int rows) {
        if (pixels.getWidth() != SIDE) {
            throw new IllegalArgumentException("tiles must be 8 pixels wide");
        }
        Image tiles = Pixels.transparent(SIDE, 2 * SIDE + pixels.getHeight());
        Graphics g = tiles.getGraphics();
        g.fillRect(0, SIDE, SIDE, SIDE);
        g.setColor(Bitmaps.WHITE);
        g.fillRect(0, 0, SIDE, SIDE);
        g.drawImage(Bitmaps.masked(pixels, mask), 0, 2 * SIDE, 0);
        layer = new TiledLayer(columns, rows, Image.createImage(tiles), SIDE, SIDE);
        for (int i = 0; i < columns * rows; i++) {
            int tile = map[i] & 0xff;
            if (tile > tiles.getHeight() / SIDE) {
                throw new IllegalArgumentException("no such tile: " + tile);
            }
            layer.setCell(i % columns, i / columns, tile);
        }
    }

    public TiledBackground(
            ExtendedImage pixels, ExtendedImage mask, byte[] map, int columns, int rows) {
        this(pixels.getImage(), mask == null ? null : mask.getImage(), map, columns, rows);
    }

    public TiledBackground(byte[] pixels, byte[] mask, byte[] map, int columns, int rows) {
        this(Bitmaps.image(pixels, 0, 1, SIDE, pixels.length),
             mask == null ? null : Bitmaps.image(mask, 0, 1, SIDE, mask.length), map, columns,
             rows);
    }

    public void setPositionInMap(int x, int y) {
        mapX = x;
        mapY = y;
    }

    void render(Graphics g) {
        int width = layer.getWidth();
        int height = layer.getHeight();
        int right = g.getClipX() + g.getClipWidth();
        int bottom = g.getClipY() + g.getClipHeight();
        for (int y = firstCopy(g.getClipY(), mapY, height); y < bottom; y += height) {
            for (int x = firstCopy(g.getClipX(), mapX, width); x < right; x += width) {
                layer.setPosition(x, y);
                layer.paint(g);
            }
        }
    }

    /** Where the copy of the map that covers an edge starts. */
    private static int firstCopy(int edge, int scroll, int size) {
        return edge - ((edge + scroll) % size + size) % size;
    }
}

package com.motorola.game;

import candybar.Pixels;
import candybar.View;
import java.util.Vector;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.TiledLayer;

/** A grid of tiles with sprites on it, seen through a view window. */
public class PlayField {
    private final TiledLayer tiles;
    private final Vector sprites = new Vector();
    private final View view = new View() {
        protected void paintContent(Graphics g) {
            drawInOrder(g);
        }
    };

    /** The field's own copy of its tiles, which can be changed one by one. */
    private Image sheet;

    public PlayField(int columns, int rows, Image image, int tileWidth, int tileHeight) {
        tiles = new TiledLayer(columns, rows, copy(image), tileWidth, tileHeight);
        view.setWindow(0, 0, tiles.getWidth(), tiles.getHeight());
    }

    public PlayField(int columns, int rows, int cellWidth, int cellHeight) {
        this(columns, rows, Pixels.transparent(cellWidth, cellHeight), cellWidth, cellHeight);
    }

    public int getCellWidth() {
        return tiles.getCellWidth();
    }

    public int getCellHeight() {
        return tiles.getCellHeight();
    }

    public int getGridWidth() {
        return tiles.getColumns();
    }

    public int getGridHeight() {
        return tiles.getRows();
    }

    public void setStaticTileSet(Image image, int tileWidth, int tileHeight) {
        tiles.setStaticTileSet(copy(image), tileWidth, tileHeight);
    }

    public void setStaticTileImage(int tile, Image image, int x, int y) {
        int width = getCellWidth();
        int height = getCellHeight();
        int across = sheet.getWidth() / width;
        boolean inside = x >= 0 && y >= 0 && x <= image.getWidth() - width
                && y <= image.getHeight() - height;
        if (tile < 1 || tile > across * (sheet.getHeight() / height) || !inside) {
            throw new IndexOutOfBoundsException();
        }
        int[] argb = new int[width * height];
        image.getRGB(argb, 0, width, x, y, width, height);
        Pixels.write(
                sheet, argb, (tile - 1) % across * width, (tile - 1) / across * height, width,
                height);
    }

    public int createAnimatedTile(int staticTile) {
        return tiles.createAnimatedTile(staticTile);
    }

    public int getAnimatedTileImage(int animatedTile) {
        return tiles.getAnimatedTile(animatedTile);
    }

    public void setAnimatedTileImage(int animatedTile, int staticTile) {
        tiles.setAnimatedTile(animatedTile, staticTile);
    }

    public int getCell(int column, int row) {
        checkCells(column, row, 1, 1);
        return tiles.getCell(column, row);
    }

    public void setCell(int column, int row, int tile) {
        fillCells(column, row, 1, 1, tile);
    }

    public void fillCells(int column, int row, int columns, int rows, int tile) {
        checkCells(column, row, columns, rows);
        tiles.fillCells(column, row, columns, rows, tile);
    }

    /** The cells that the tiles leave become empty. */
    public void moveTiles(int toColumn, int toRow, int column, int row, int columns, int rows) {
        checkCells(toColumn, toRow, columns, rows);
        checkCells(column, row, columns, rows);
        int[] moved = new int[columns * rows];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = tiles.getCell(column + i % columns, row + i / columns);
        }
        tiles.fillCells(column, row, columns, rows, 0);
        for (int i = 0; i < moved.length; i++) {
            tiles.setCell(toColumn + i % columns, toRow + i / columns, moved[i]);
        }
    }

    public void addSprite(Sprite sprite) {
        if (!has(sprite)) {
            sprites.addElement(sprite);
        }
    }

    public void removeSprite(Sprite sprite) {
        if (!has(sprite)) {
            throw new RuntimeException("the sprite is not on the field");
        }
        sprites.removeElement(sprite);
    }

    public void removeAllSprites() {
        sprites.removeAllElements();
    }

    public boolean anyCollisions() {
        for (int i = 0; i < sprites.size(); i++) {
            if (collidesWithAnyTile(spriteAt(i)) || collidesWithSprites(spriteAt(i))) {
                return true;
            }
        }
        return false;
    }

    public boolean collidesWithSprites(Sprite sprite) {
        for (int i = 0; i < sprites.size(); i++) {
            if (spriteAt(i) != sprite && sprite.collidesWith(spriteAt(i), false)) {
                return true;
            }
        }
        return false;
    }

    public boolean collidesWithAnyTile(Sprite sprite) {
        return sprite.sprite.collidesWith(tiles, false);
    }

    public boolean collidesWithTiles(
            int column, int row, int columns, int rows, Sprite sprite, boolean pixelLevel) {
        checkCells(column, row, columns, rows);
        javax.microedition.lcdui.game.Sprite figure = sprite.sprite;
        // Only the part of the sprite that is over those cells counts.
        int left = Math.max(0, column * getCellWidth() - figure.getX());
        int top = Math.max(0, row * getCellHeight() - figure.getY());
        int right =
                Math.min(figure.getWidth(), (column + columns) * getCellWidth() - figure.getX());
        int bottom = Math.min(figure.getHeight(), (row + rows) * getCellHeight() - figure.getY());
        if (right <= left || bottom <= top) {
            return false;
        }
        figure.defineCollisionRectangle(left, top, right - left, bottom - top);
        boolean collides = figure.collidesWith(tiles, pixelLevel);
        figure.defineCollisionRectangle(0, 0, figure.getWidth(), figure.getHeight());
        return collides;
    }

    public void setViewWindow(int x, int y, int width, int height) {
        view.setWindow(x, y, width, height);
    }

    public void draw(Graphics g, int x, int y) {
        view.paint(g, x, y);
    }

    /** From the least depth to the greatest. The tiles go under the sprites of depth 0. */
    private void drawInOrder(Graphics g) {
        for (int i = 1; i < sprites.size(); i++) {
            for (int j = i; j > 0 && spriteAt(j - 1).getDepth() > spriteAt(j).getDepth(); j--) {
                Sprite nearer = spriteAt(j - 1);
                sprites.setElementAt(spriteAt(j), j - 1);
                sprites.setElementAt(nearer, j);
            }
        }
        int next = 0;
        for (; next < sprites.size() && spriteAt(next).getDepth() < 0; next++) {
            spriteAt(next).draw(g);
        }
        tiles.paint(g);
        for (; next < sprites.size(); next++) {
            spriteAt(next).draw(g);
        }
    }

    private Sprite spriteAt(int index) {
        return (Sprite) sprites.elementAt(index);
    }

    private boolean has(Sprite sprite) {
        if (sprite == null) {
            throw new NullPointerException();
        }
        return sprites.contains(sprite);
    }

    private Image copy(Image image) {
        sheet = Pixels.scaled(image, image.getWidth(), image.getHeight());
        return sheet;
    }

    private void checkCells(int column, int row, int columns, int rows) {
        if ((column | row | columns | rows) < 0 || columns > getGridWidth() - column
            || rows > getGridHeight() - row) {
            throw new ArrayIndexOutOfBoundsException();
        }
    }
}

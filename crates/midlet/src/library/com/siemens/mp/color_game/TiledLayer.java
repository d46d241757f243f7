package com.siemens.mp.color_game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** A layer that is a grid of tiles cut from an image. */
public class TiledLayer extends Layer {
    final javax.microedition.lcdui.game.TiledLayer layer;

    public TiledLayer(int columns, int rows, Image image, int tileWidth, int tileHeight) {
        super(columns * tileWidth, rows * tileHeight);
        layer = new javax.microedition.lcdui.game.TiledLayer(
                columns, rows, image, tileWidth, tileHeight);
    }

    public void setStaticTileSet(Image image, int tileWidth, int tileHeight) {
        layer.setStaticTileSet(image, tileWidth, tileHeight);
        width = layer.getWidth();
        height = layer.getHeight();
    }

    public int createAnimatedTile(int staticTile) {
        return layer.createAnimatedTile(staticTile);
    }

    public int getAnimatedTile(int animatedTile) {
        return layer.getAnimatedTile(animatedTile);
    }

    public void setAnimatedTile(int animatedTile, int staticTile) {
        layer.setAnimatedTile(animatedTile, staticTile);
    }

    public int getCell(int column, int row) {
        return layer.getCell(column, row);
    }

    public void setCell(int column, int row, int tile) {
        layer.setCell(column, row, tile);
    }

    public void fillCells(int column, int row, int columns, int rows, int tile) {
        layer.fillCells(column, row, columns, rows, tile);
    }

    public final int getCellWidth() {
        return layer.getCellWidth();
    }

    public final int getCellHeight() {
        return layer.getCellHeight();
    }

    public final int getColumns() {
        return layer.getColumns();
    }

    public final int getRows() {
        return layer.getRows();
    }

    public final void paint(Graphics g) {
        place(layer);
        layer.paint(g);
    }
}

package game;

import java.io.IOException;
import java.util.Vector;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** An orthogonal map from a .map file: its layers of tiles, and the things placed on it. */
final class TileMap {
    /** The objects of all its layers. */
    final Thing[] things;

    private final int columns;
    private final int rows;
    private final int cellWidth;
    private final int cellHeight;
    private final Tile[] tiles;
    private final Layer[] layers;

    TileMap(String name) throws IOException {
        try (PackedFile in = new PackedFile(name, "CBMP")) {
            if (in.readUnsigned() != 0) {
                throw new IOException(name + " is not orthogonal");
            }
            in.readBoolean(); // The order of drawing, across and then down.
            in.readBoolean();
            columns = in.readInt();
            rows = in.readInt();
            cellWidth = in.readInt();
            cellHeight = in.readInt();
            in.skipProperties();

            Image[] pictures = in.readPictures();
            tiles = new Tile[in.readUnsigned()];
            for (int i = 0; i < tiles.length; i++) {
                tiles[i] = new Tile(in, pictures);
            }
            Vector<Thing> found = new Vector<>();
            layers = new Layer[in.readUnsigned()];
            for (int i = 0; i < layers.length; i++) {
                layers[i] = new Layer(in);
                for (int count = in.readUnsigned(); count > 0; count--) {
                    found.addElement(new Thing(in));
                }
            }
            things = new Thing[found.size()];
            found.copyInto(things);
        }
    }

    int width() {
        return columns * cellWidth;
    }

    int height() {
        return rows * cellHeight;
    }

    /** Whether a tile with the property "solid" covers a pixel. */
    boolean isSolid(int x, int y) {
        for (Layer layer : layers) {
            Tile tile = tileAt(layer, x, y);
            if (tile != null && tile.solid) {
                return true;
            }
        }
        return false;
    }

    /** The property "kind" of the highest tile at a pixel that has one, or "". */
    String kindAt(int x, int y) {
        for (int i = layers.length - 1; i >= 0; i--) {
            Tile tile = tileAt(layers[i], x, y);
            if (tile != null && tile.kind.length() > 0) {
                return tile.kind;
            }
        }
        return "";
    }

    /** Draws the cells that the clip reaches, as they look at a time. */
    void draw(Graphics g, int millis) {
        for (Layer layer : layers) {
            if (layer.visible && layer.cells.length > 0) {
                g.translate(layer.offsetX, layer.offsetY);
                drawCells(g, layer.cells, millis);
                g.translate(-layer.offsetX, -layer.offsetY);
            }
        }
    }

    private void drawCells(Graphics g, int[] cells, int millis) {
        int left = Math.max(0, g.getClipX() / cellWidth);
        int top = Math.max(0, g.getClipY() / cellHeight);
        int right = Math.min(columns - 1, (g.getClipX() + g.getClipWidth()) / cellWidth);
        int bottom = Math.min(rows - 1, (g.getClipY() + g.getClipHeight()) / cellHeight);
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                int cell = cells[row * columns + column];
                if (cell != 0) {
                    Tile tile = tileOf(cell);
                    if (tile.frames.length > 0) {
                        tile = tiles[tile.frames[PackedFile.stepAt(tile.durations, millis)]];
                    }
                    tile.draw(g, cell & 7, column * cellWidth, (row + 1) * cellHeight);
                }
            }
        }
    }

    private Tile tileAt(Layer layer, int x, int y) {
        if (layer.cells.length == 0 || x < 0 || y < 0 || x >= width() || y >= height()) {
            return null;
        }
        return tileOf(layer.cells[y / cellHeight * columns + x / cellWidth]);
    }

    /** A cell is 0, or 8 * (tile + 1) + one of Sprite's transforms. */
    private Tile tileOf(int cell) {
        return cell == 0 ? null : tiles[(cell >> 3) - 1];
    }

    /** An object of the map, at the middle of its lower edge. */
    static final class Thing {
        final String name;
        /** Its class in Tiled. */
        final String kind;

        final int x;
        final int y;

        Thing(PackedFile in) throws IOException {
            in.readUnsigned(); // Its id.
            name = in.readText();
            kind = in.readText();
            int left = in.readInt();
            int edge = in.readInt();
            int width = in.readInt();
            int height = in.readInt();
            // Tiled places a tile by its lower edge, and a rectangle by its upper.
            boolean isTile = in.readUnsigned() != 0;
            x = left + width / 2;
            y = isTile ? edge : edge + height;
            in.skipProperties();
        }
    }

    /** A part of a picture, and what it means to the game. */
    private static final class Tile {
        final Image picture;
        final int x;
        final int y;
        final int width;
        final int height;
        final int offsetX;
        final int offsetY;
        final boolean solid;
        final String kind;
        final int[] frames;
        final int[] durations;

        Tile(PackedFile in, Image[] pictures) throws IOException {
            picture = pictures[in.readUnsigned()];
            x = in.readInt();
            y = in.readInt();
            width = in.readInt();
            height = in.readInt();
            offsetX = in.readInt();
            offsetY = in.readInt();
            solid = in.readBoolean();
            kind = in.readText();
            in.skipProperties();
            in.skipHitBoxes();
            frames = new int[in.readUnsigned()];
            durations = new int[frames.length];
            for (int i = 0; i < frames.length; i++) {
                frames[i] = in.readUnsigned();
                durations[i] = in.readUnsigned();
            }
        }

        void draw(Graphics g, int transform, int left, int bottom) {
            g.drawRegion(
                    picture, x, y, width, height, transform,
                    left + offsetX, bottom + offsetY, Graphics.BOTTOM | Graphics.LEFT);
        }
    }

    /** Cells row by row, or none in a layer of objects. */
    private static final class Layer {
        final boolean visible;
        final int offsetX;
        final int offsetY;
        final int[] cells;

        Layer(PackedFile in) throws IOException {
            in.readText(); // Its name.
            visible = in.readBoolean();
            offsetX = in.readInt();
            offsetY = in.readInt();
            in.skipProperties();
            cells = new int[in.readUnsigned()];
            for (int i = 0; i < cells.length; i++) {
                cells[i] = in.readUnsigned();
            }
        }
    }
}

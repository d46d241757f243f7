import com.siemens.mp.color_game.LayerManager;
import com.siemens.mp.color_game.TiledLayer;
import com.siemens.mp.game.ExtendedImage;
import com.siemens.mp.game.GraphicObjectManager;
import com.siemens.mp.game.Sprite;
import com.siemens.mp.game.TiledBackground;
import com.siemens.mp.ui.Image;

/** Siemens' bitmaps, sprites, backgrounds and layers. */
public class SiemensPictures extends Look {
    public static void main(String[] arguments) throws Exception {
        bitmaps();
        objects();
        layers();
    }

    static void bitmaps() throws Exception {
        at("padded", Image.createImageFromBitmap(new byte[] {(byte) 0xa0, 0x40}, 3, 2));
        at("packed", Image.createImageFromBitmap(new byte[] {(byte) 0xa8}, 3, 2));
        at("colour", Image.createRGBImage(new byte[] {(byte) 0xe0, (byte) 0xc0, -1, 0}, 4, 1, 5));
        ExtendedImage clear = new ExtendedImage(
                Image.createTransparentImageFromBitmap(new byte[] {0x1b, 0}, 8, 1));
        Image.mirrorImageHorizontally(clear.getImage());
        clear.setPixel(0, 0, (byte) 1);
        clear.setPixel(4, 0, (byte) 0);
        at("mirrored " + clear.getPixel(0, 0) + clear.getPixel(4, 0) + clear.getPixel(5, 0),
           clear.getImage());

        ExtendedImage plain = new ExtendedImage(red(8, 2));
        plain.clear((byte) 1);
        plain.setPixels(new byte[] {0x0f, 0x55}, 0, -1, 8, 2);
        byte[] bits = new byte[2];
        plain.getPixelBytes(bits, 0, 0, 8, 2);
        at("bytes " + bits[0] + " " + bits[1], plain.getImage());
        say("texture "
            + GraphicObjectManager.createTextureBits(8, 1, new byte[] {0, 0, 1, 1, 1, 1, 0, 0})[0]);
        try {
            Image.createImageFromBitmap(new byte[1], 8, 2);
        } catch (ArrayIndexOutOfBoundsException tooShort) {
            say("too short");
        }
    }

    static void objects() {
        Sprite sprite = new Sprite(
                new byte[] {9, 0, (byte) 0xc0}, 1, 8, 1, new byte[] {0, (byte) 0xe0}, 0, 2);
        sprite.setFrame(1);
        sprite.setPosition(1, 1);
        TiledBackground ground = new TiledBackground(
                new byte[] {0x55, 0, 0, 0, 0, 0, 0, 0}, null, new byte[] {0, 3, 2}, 3, 1);
        ground.setPositionInMap(-2, 0);
        GraphicObjectManager manager = new GraphicObjectManager();
        manager.addObject(sprite);
        manager.insertObject(ground, 0);
        ExtendedImage screen = new ExtendedImage(red(16, 2));
        manager.paint(screen, 0, 0);
        at("objects", screen.getImage());
        sprite.setCollisionRectangle(-1, 0, 2, 1);
        say("hits " + sprite.isCollidingWithPos(0, 1) + " " + sprite.isCollidingWithPos(2, 1));
    }

    static void layers() {
        com.siemens.mp.color_game.Sprite dot = new com.siemens.mp.color_game.Sprite(
                Image.createImageFromBitmap(new byte[] {-1}, 1, 1));
        dot.setPosition(2, 0);
        TiledLayer tiles = new TiledLayer(3, 1, red(2, 1), 2, 1);
        tiles.fillCells(1, 0, 2, 1, 1);
        LayerManager manager = new LayerManager();
        manager.append(dot);
        manager.append(tiles);
        manager.setViewWindow(1, 0, 4, 1);
        ExtendedImage screen = new ExtendedImage(red(8, 1));
        screen.clear((byte) 0);
        manager.paint(screen.getImage().getGraphics(), 2, 0);
        at("layers " + dot.collidesWith(tiles, true), screen.getImage());
    }
}

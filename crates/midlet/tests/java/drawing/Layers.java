import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Dot;
import javax.microedition.lcdui.game.LayerManager;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.lcdui.game.TiledLayer;

/** Sprites and tiles, whose images only they refer to, in a manager that alone refers to them. */
public class Layers implements Check.Attempts {
    public static void main(String[] arguments) {
        LayerManager manager = new LayerManager();
        manager.append(tiles());
        manager.insert(new Sprite(sprite()), 0);
        manager.insert(new Dot(), 0);
        manager.getLayerAt(0).move(3, 2);
        manager.setViewWindow(1, 0, 3, 3);
        System.gc();

        Image sheet = Image.createImage(5, 3);
        Graphics g = sheet.getGraphics();
        g.translate(1, 0);
        manager.paint(g, 0, 0);
        Check.show("scene", sheet);
        Check.say("restored", g.getTranslateX() + " " + g.getClipX() + " " + g.getClipWidth());
        manager.remove(manager.getLayerAt(1));
        manager.append(manager.getLayerAt(0));
        manager.paint(g, 0, 0);
        Check.show("reordered " + manager.getSize(), sheet);

        Sprite sprite = sprite();
        Check.say("frame", sprite.getFrame() + " of " + sprite.getFrameSequenceLength());
        Check.say("place", sprite.getX() + " " + sprite.getY() + " " + sprite.getRefPixelY());
        Image speck = Check.image(1, "#");
        Sprite other = new Sprite(speck);
        other.setPosition(2, 0);
        both("sprite", sprite.collidesWith(other, false), sprite.collidesWith(other, true));
        boolean onClear = sprite.collidesWith(speck, 2, 0, true);
        both("image", onClear, sprite.collidesWith(speck, 2, 1, true));
        both("tiles", sprite.collidesWith(tiles(), true), sprite.collidesWith(tiles(), false));

        Image live = Image.createImage(1, 1);
        other.setImage(live, 1, 1);
        live.getGraphics().fillRect(0, 0, 1, 1);
        other.paint(g);
        Check.show("live image", sheet);
        Check.outcomes("refused", 13, new Layers());
    }

    private static void both(String name, boolean first, boolean second) {
        Check.say(name, first + " " + second);
    }

    /** Shows a clear pixel at 2, 0 above a red one. */
    private static Sprite sprite() {
        Sprite sprite = new Sprite(Check.image(4, "##_r"), 2, 1);
        sprite.setFrameSequence(new int[] {0, 0, 1});
        sprite.prevFrame();
        sprite.defineReferencePixel(1, 0);
        sprite.setRefPixelPosition(2, 1);
        sprite.setTransform(Sprite.TRANS_ROT90);
        return sprite;
    }

    private static TiledLayer tiles() {
        TiledLayer tiles = new TiledLayer(5, 3, Check.image(2, "gb"), 1, 1);
        tiles.fillCells(0, 0, 5, 3, 1);
        tiles.setCell(1, 2, tiles.createAnimatedTile(1));
        tiles.setAnimatedTile(-1, 2);
        return tiles;
    }

    public void attempt(int number) {
        switch (number) {
            case 0: new Sprite((Image) null); break;
            case 1: new Sprite(Check.image(3, "rgb"), 2, 1); break;
            case 2: sprite().setFrame(3); break;
            case 3: sprite().setFrameSequence(new int[] {2}); break;
            case 4: sprite().setFrameSequence(new int[0]); break;
            case 5: sprite().defineCollisionRectangle(0, 0, -1, 1); break;
            case 6: sprite().paint(null); break;
            case 7: new TiledLayer(1 << 20, 1 << 20, Check.image(1, "r"), 1, 1); break;
            case 8: tiles().getCell(5, 0); break;
            case 9: tiles().setCell(0, 0, -2); break;
            case 10: tiles().fillCells(0, 0, -1, 1, 0); break;
            case 11: new LayerManager().insert(sprite(), 1); break;
            default: new LayerManager().append(null); break;
        }
    }
}

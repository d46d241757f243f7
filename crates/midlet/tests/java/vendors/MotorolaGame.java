import com.motorola.game.ImageUtil;
import com.motorola.game.PaletteImage;
import com.motorola.game.PlayField;
import com.motorola.game.Sprite;
import javax.microedition.lcdui.Image;

/** Motorola's play fields, sprites and images. */
public class MotorolaGame extends Look {
    public static void main(String[] arguments) throws Exception {
        PaletteImage palette = new PaletteImage("/palette.png");
        at("palette " + palette.getPaletteSize(), palette.getImage());
        palette.setPaletteEntry(1, 0xff0000);
        palette.setTransparentIndex(0);
        at("changed", ImageUtil.getScaleImage(palette.getImage(), 4, 2, ImageUtil.SCALE_SMOOTH));

        Image black = Image.createImage(2, 1);
        ImageUtil.setPixels(black, new int[2]);
        Sprite under = new Sprite(black);
        under.setDepth(-1);
        under.setPosition(1, 0);
        Sprite over = new Sprite(under);
        over.setDepth(0);
        over.setPosition(5, 0);
        PlayField field = new PlayField(4, 1, red(2, 1), 2, 1);
        field.fillCells(0, 0, 2, 1, 1);
        field.moveTiles(1, 0, 0, 0, 2, 1);
        field.addSprite(over);
        field.addSprite(under);
        Image screen = Image.createImage(8, 1);
        field.draw(screen.getGraphics(), 0, 0);
        at("field", screen);
        say("hits " + field.collidesWithSprites(over) + " " + field.collidesWithAnyTile(over) + " "
            + field.collidesWithTiles(0, 0, 2, 1, over, false));
    }
}

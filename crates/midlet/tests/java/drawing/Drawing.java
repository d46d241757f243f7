import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;

/** Each argument of Graphics reaches the right place. */
public class Drawing implements Check.Attempts {
    private static Image sheet;
    private static Graphics g;

    public static void main(String[] arguments) {
        Image letters = Check.image(3, "rgb#_r");
        turnPage(null);
        g.setColor(0x12ff0000);
        g.fillRect(1, 0, 3, 2);
        g.setColor(0, 0, 255);
        g.drawRect(0, 2, 4, 1);
        turnPage("rectangles");
        g.fillTriangle(0, 0, 3, 3, 0, 3);
        g.setStrokeStyle(Graphics.DOTTED);
        g.drawLine(4, 0, 4, 3);
        turnPage("lines");
        g.fillArc(0, 0, 4, 4, 90, 90);
        g.drawArc(0, 0, 4, 3, 0, -90);
        turnPage("arcs");
        g.fillRoundRect(0, 0, 5, 4, 4, 4);
        turnPage("rounded");
        g.drawImage(letters, 5, 4, Graphics.RIGHT | Graphics.BOTTOM);
        g.drawRegion(letters, 0, 0, 3, 1, Sprite.TRANS_ROT270, 0, 0, 0);
        turnPage("images");
        g.drawRGB(new int[] {0, 0xff, 0xff00, 0xff0000, 0}, 3, -2, 1, 0, 2, 2, false);
        g.copyArea(1, 0, 2, 2, 2, 1, 0);
        turnPage("arrays");
        g.drawLine(0, 0, 1, 0);
        g.drawImage(sheet, 1, 1, 0);
        turnPage("on itself");

        g.translate(1, 2);
        g.setClip(-1, -1, 3, 9);
        g.clipRect(0, -2, 9, 3);
        g.fillRect(-9, -9, 99, 99);
        Check.say("origin", g.getTranslateX() + " " + g.getTranslateY());
        Check.say("clip corner", g.getClipX() + " " + g.getClipY());
        Check.say("clip size", g.getClipWidth() + " " + g.getClipHeight());
        turnPage("clipped");

        g.setColor(1, 2, 3);
        Check.say("red", g.getRedComponent() + " of " + g.getColor());
        Check.say("green and blue", g.getGreenComponent() + " " + g.getBlueComponent());
        g.setGrayScale(201);
        Check.say("grey", String.valueOf(g.getGrayScale()));
        Check.outcomes("attempts", 11, new Drawing());
    }

    private static void turnPage(String name) {
        if (name != null) {
            Check.show(name, sheet);
        }
        sheet = Image.createImage(5, 4);
        g = sheet.getGraphics();
    }

    public void attempt(int number) {
        Image image = Check.image(2, "rgb#");
        switch (number) {
            case 0: g.setColor(0, 256, 0); break;
            case 1: g.setStrokeStyle(2); break;
            case 2: g.drawImage(null, 0, 0, 0); break;
            case 3: g.drawImage(image, 0, 0, Graphics.BASELINE | Graphics.LEFT); break;
            case 4: g.drawRegion(image, 1, 0, 2, 1, Sprite.TRANS_NONE, 0, 0, 0); break;
            case 5: g.drawRegion(image, 0, 0, 1, 1, 8, 0, 0, 0); break;
            case 6: g.drawRegion(sheet, 0, 0, 1, 1, Sprite.TRANS_NONE, 0, 0, 0); break;
            case 7: g.drawRegion(image, 0, 0, 0, 1, Sprite.TRANS_NONE, 0, 0, 0); break;
            case 8: g.drawRGB(new int[3], 0, 2, 0, 0, 2, 2, true); break;
            case 9: g.copyArea(4, 0, 2, 1, 0, 0, 0); break;
            default: g.drawRoundRect(-9, -9, Integer.MAX_VALUE, Integer.MAX_VALUE, 9, 9); break;
        }
    }
}

import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** The shapes, images and colours of Nokia's DirectGraphics. */
public class NokiaShapes implements Check.Attempts {
    private static final int RED = 0xffff0000;
    private static final int[] XS = {0, 5, 5, 0, 0, 1, 4, 4, 1, 1};
    private static final int[] YS = {0, 0, 4, 4, 0, 1, 1, 3, 3, 1};

    private static Image image;
    private static Graphics g;

    private static DirectGraphics start(int width, int height, int argb) {
        image = DirectUtils.createImage(width, height, argb);
        g = image.getGraphics();
        return DirectUtils.getDirectGraphics(g);
    }

    private static String colorAt(int x, int y) {
        int[] argb = new int[1];
        image.getRGB(argb, 0, 1, x, y, 1, 1);
        return Integer.toHexString(argb[0]);
    }

    public static void main(String[] arguments) throws Exception {
        Image letters = Check.image(3, "rgb#.r");
        int[] manipulations = {0, 90, 180, 270, 0x2000, 0x4000, 0x205a, 0x405a, 0x605a};
        for (int manipulation : manipulations) {
            start(3, 3, 0).drawImage(letters, 0, 0, 0, manipulation);
            Check.show((manipulation & 0xfff) + " flips " + (manipulation >> 13), image);
        }
        start(3, 3, 0).drawImage(letters, 3, 3, Graphics.BOTTOM | Graphics.RIGHT, 90);
        Check.show("anchored after the turn", image);

        start(5, 4, -1).fillPolygon(XS, 5, YS, 5, 4, RED);
        Check.show("filled", image);
        start(5, 4, -1).drawPolygon(XS, 5, YS, 5, 4, RED);
        Check.show("outlined", image);
        start(5, 4, -1).fillPolygon(XS, 0, YS, 0, 10, RED);
        Check.show("even-odd", image);
        start(5, 4, -1).fillTriangle(0, 0, 3, 0, 0, 3, RED);
        Check.show("filled triangle", image);
        start(5, 4, -1).drawTriangle(0, 0, 3, 0, 0, 3, RED);
        Check.show("triangle", image);

        DirectGraphics direct = start(5, 4, -1);
        g.translate(1, 0);
        g.setClip(0, 1, 2, 9);
        direct.fillPolygon(XS, 0, YS, 0, 4, RED);
        Check.show("shared clip and origin", image);
        Check.say("colour kept", "" + g.getColor());

        start(5, 4, -1).drawPolygon(XS, 5, YS, 5, 4, 0x80000000);
        Check.say("corner and side", colorAt(1, 1) + " " + colorAt(2, 1));
        direct = start(2, 1, 0);
        direct.setARGBColor(0x400000ff);
        g.fillRect(0, 0, 1, 1);
        Check.say("alpha", direct.getAlphaComponent() + " " + colorAt(0, 0) + " " + colorAt(1, 0));
        g.setColor(0);
        Check.say("alpha after setColor", "" + direct.getAlphaComponent());

        byte[] file = new byte[999];
        int length = NokiaShapes.class.getResourceAsStream("/flag.png").read(file);
        image = DirectUtils.createImage(file, 0, length);
        image.getGraphics().fillRect(0, 0, 1, 1);
        Check.say("decoded and drawn on", colorAt(0, 0));
        Check.outcomes("refused", 8, new NokiaShapes());
    }

    public void attempt(int number) {
        DirectGraphics direct = start(2, 2, 0);
        switch (number) {
            case 0:
                direct.drawImage(null, 0, 0, 0, 0);
                break;
            case 1:
                direct.drawImage(image, 0, 0, 0, 45);
                break;
            case 2:
                direct.drawImage(image, 0, 0, Graphics.BASELINE, 0);
                break;
            case 3:
                direct.fillPolygon(XS, 0, null, 0, 3, RED);
                break;
            case 4:
                direct.drawPolygon(XS, 0, YS, 8, 3, RED);
                break;
            case 5:
                DirectUtils.createImage(0, 1, 0);
                break;
            case 6:
                DirectUtils.createImage(new byte[9], 0, 9);
                break;
            default:
                direct.drawImage(image, 0, 0, 0, 90);
        }
    }
}

import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Fonts, and the four ways to draw text. */
public class Text implements Check.Attempts {
    private static final String WORD = "a\u0416\u9053\ud83d\ude00";
    private static final Font FANCY =
            Font.getFont(Font.FACE_MONOSPACE, Font.STYLE_BOLD | Font.STYLE_ITALIC, Font.SIZE_LARGE);

    public static void main(String[] arguments) {
        Font plain = Font.getDefaultFont();
        Font small = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, Font.SIZE_SMALL);
        Check.say("heights", small.getHeight() + " " + plain.getHeight() + " " + FANCY.getHeight());
        Check.say("fancy", FANCY.getFace() + " " + FANCY.getStyle() + " " + FANCY.getSize());
        Check.say("even", String.valueOf(FANCY.charWidth('i') == FANCY.charWidth('W')));
        int width = plain.substringWidth(WORD, 0, 1) + plain.charsWidth(WORD.toCharArray(), 1, 3);
        width += plain.charWidth(WORD.charAt(4));
        Check.say("widths add up", String.valueOf(width == plain.stringWidth(WORD)));
        Check.say("draws", String.valueOf(picture(0) != picture(4)));
        for (int way = 1; way < 4; way++) {
            Check.say("the same", String.valueOf(picture(way) == picture(0)));
        }

        Graphics g = Image.createImage(1, 1).getGraphics();
        g.setFont(FANCY);
        boolean kept = g.getFont() == FANCY;
        g.setFont(null);
        Check.say("fonts", kept + " " + (g.getFont() == plain));
        Check.outcomes("attempts", 9, new Text());
    }

    private static int picture(int way) {
        Image image = Image.createImage(40, 30);
        Graphics g = image.getGraphics();
        g.setFont(FANCY);
        int baseline = FANCY.getBaselinePosition();
        switch (way) {
            case 0: g.drawString("\u9053", 0, 0, 0); break;
            case 1: g.drawSubstring(WORD, 2, 1, 0, FANCY.getHeight(), Graphics.BOTTOM); break;
            case 2: g.drawChars(WORD.toCharArray(), 2, 1, 0, baseline, Graphics.BASELINE); break;
            case 3: g.drawChar('\u9053', FANCY.charWidth('\u9053'), 0, Graphics.RIGHT); break;
            default: break;
        }
        int[] argb = new int[40 * 30];
        image.getRGB(argb, 0, 40, 0, 0, 40, 30);
        int hash = 0;
        for (int i = 0; i < argb.length; i++) {
            hash = 31 * hash + argb[i];
        }
        return hash;
    }

    public void attempt(int number) {
        Graphics g = Image.createImage(1, 1).getGraphics();
        switch (number) {
            case 0: Font.getFont(1, 0, 0); break;
            case 1: Font.getFont(0, 0, Font.SIZE_SMALL | Font.SIZE_LARGE); break;
            case 2: Font.getFont(2); break;
            case 3: FANCY.stringWidth(null); break;
            case 4: FANCY.substringWidth("ab", 1, Integer.MAX_VALUE); break;
            case 5: g.drawSubstring("ab", 1, -1, 0, 0, 0); break;
            case 6: g.drawChars(new char[2], 1, 2, 0, 0, 0); break;
            case 7: g.drawString("ab", 0, 0, Graphics.LEFT | Graphics.RIGHT); break;
            default: g.drawString("ab", 0, 0, Graphics.VCENTER); break;
        }
    }
}

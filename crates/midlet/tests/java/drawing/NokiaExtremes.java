import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;
import java.util.Random;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** DirectGraphics under any clip and origin, and with the wildest arguments. */
public class NokiaExtremes {
    private static final Random RANDOM = new Random(1);
    private static final int[] WILD = {Integer.MIN_VALUE, Integer.MAX_VALUE, 1 << 30, -1 << 30};
    private static final int[] BYTE_FORMATS = {1, -1, 2, 4, 8, 332};

    private static int small() {
        return RANDOM.nextInt(12) - 2;
    }

    private static int any() {
        return RANDOM.nextInt(5) == 0 ? WILD[RANDOM.nextInt(4)] - RANDOM.nextInt(2) : small();
    }

    private static int manipulation() {
        return RANDOM.nextInt(4) * 90 | RANDOM.nextInt(4) << 13;
    }

    /** Whether pixels land where the image of them does. */
    private static boolean agree() {
        int[] argb = new int[5 * 3];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = RANDOM.nextInt();
        }
        int[] at = {small(), small(), small(), small(), small() / 2, small() / 2, manipulation()};
        int[][] results = new int[2][64];
        for (int way = 0; way < 2; way++) {
            Graphics g = Image.createImage(8, 8).getGraphics();
            DirectGraphics direct = (DirectGraphics) g;
            g.setClip(at[0], at[1], 5, 4);
            g.translate(at[4], at[5]);
            if (way == 0) {
                direct.drawImage(Image.createRGBImage(argb, 5, 3, true), at[2], at[3], 0, at[6]);
            } else {
                direct.drawPixels(argb, true, 0, 5, at[2], at[3], 5, 3, at[6], 8888);
            }
            g.translate(-at[4], -at[5]);
            direct.getPixels(results[way], 0, 8, 0, 0, 8, 8, 8888);
        }
        for (int i = 0; i < 64; i++) {
            if (results[0][i] != results[1][i]) {
                return false;
            }
        }
        return true;
    }

    private static void call(DirectGraphics direct, int kind) {
        byte[] bytes = new byte[64];
        int format = BYTE_FORMATS[RANDOM.nextInt(6)];
        int[] points = {any(), any(), any(), any(), any(), any(), any(), any()};
        int turn = manipulation();
        if (kind == 0) {
            direct.drawPixels(bytes, bytes, any(), any(), any(), any(), any(), any(), turn, format);
        } else if (kind == 1) {
            direct.getPixels(bytes, bytes, any(), any(), any(), any(), any(), any(), format);
        } else if (kind == 2) {
            direct.drawPixels(points, true, any(), any(), any(), any(), any(), any(), turn, 888);
        } else if (kind == 3) {
            direct.fillPolygon(points, 0, points, 4, 4, any());
        } else {
            direct.drawPolygon(points, 0, points, 4, RANDOM.nextInt(6) - 1, any());
        }
    }

    public static void main(String[] arguments) {
        int agreed = 0;
        for (int i = 0; i < 500; i++) {
            agreed += agree() ? 1 : 0;
        }
        Check.say("agreed", "" + agreed);

        Graphics g = Image.createImage(8, 8).getGraphics();
        int refused = 0;
        for (int i = 0; i < 20000; i++) {
            g.translate(any() - g.getTranslateX(), any() - g.getTranslateY());
            try {
                call((DirectGraphics) g, i % 5);
            } catch (IllegalArgumentException | ArrayIndexOutOfBoundsException expected) {
                refused++;
            }
        }
        Check.say("some refused, most not", "" + (refused > 0 && refused < 10000));
    }
}

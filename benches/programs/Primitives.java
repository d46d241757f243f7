import java.util.Random;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.midlet.MIDlet;

/**
 * Calls the drawing primitive that the attribute Task names, Rounds times, on an image the
 * size of a screen. Its checksum can be compared only where MIDP fixes the pixels: not for blended
 * images, curves, sloping edges or text.
 */
public class Primitives extends MIDlet {
    private static final String[] NAMES = {
        "opaque", "masked", "blended", "screen", "region", "rgb", "string", "rect", "clear",
        "line", "triangle", "arc", "outline", "collision",
    };
    private static final int WIDTH = 240;
    private static final int HEIGHT = 320;
    private static final int SIDE = 32;

    private final Random random = new Random(1);
    private final Image target = Image.createImage(WIDTH, HEIGHT);
    private final Graphics g = target.getGraphics();
    private final Image opaque = Image.createRGBImage(disc(0xff, 0xff), SIDE, SIDE, true);
    private final Image masked = Image.createRGBImage(disc(0xff, 0), SIDE, SIDE, true);
    private final int[] translucent = disc(0xc0, 0x40);
    private final Image blended = Image.createRGBImage(translucent, SIDE, SIDE, true);
    private final Image screen = Image.createImage(WIDTH, HEIGHT);
    private final Sprite ball = new Sprite(masked);
    private final Sprite hole = new Sprite(Image.createRGBImage(disc(0, 0xff), SIDE, SIDE, true));
    private int checksum;

    protected void startApp() {
        int primitive = 0;
        while (!NAMES[primitive].equals(getAppProperty("Task"))) {
            primitive++;
        }
        int rounds = Integer.parseInt(getAppProperty("Rounds"));
        for (int round = 0; round < rounds; round++) {
            call(primitive, round, round * 7 & 127, round * 13 & 255);
        }
        int[] argb = new int[WIDTH * HEIGHT];
        target.getRGB(argb, 0, WIDTH, 0, 0, WIDTH, HEIGHT);
        for (int i = 0; i < argb.length; i++) {
            checksum = 31 * checksum + argb[i];
        }
        System.out.println("checksum " + checksum);
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    private void call(int primitive, int round, int x, int y) {
        switch (primitive) {
            case 0: g.drawImage(opaque, x, y, 0); break;
            case 1: g.drawImage(masked, x, y, 0); break;
            case 2: g.drawImage(blended, x, y, 0); break;
            case 3: g.drawImage(screen, 0, 0, 0); break;
            case 4: g.drawRegion(masked, 4, 4, 24, 24, round & 7, x, y, 0); break;
            case 5: g.drawRGB(translucent, 0, SIDE, x, y, SIDE, SIDE, true); break;
            case 6: g.drawString("Level 3: Forest", x / 2, y, 0); break;
            case 7: g.fillRect(x, y, SIDE, SIDE); break;
            case 8: g.fillRect(0, 0, WIDTH, HEIGHT); break;
            case 9: g.drawLine(x, y, x + (round & 63), y + SIDE); break;
            case 10: g.fillTriangle(x, y, x + SIDE, y + 9, x + 9, y + SIDE); break;
            case 11: g.fillArc(x, y, SIDE, SIDE, round % 360, 270); break;
            case 12: g.drawRoundRect(x, y, 2 * SIDE, SIDE, 12, 12); break;
            default: collide(round); break;
        }
    }

    /** Where the ball fits the hole exactly, every pixel must be looked at. */
    private void collide(int round) {
        ball.setTransform(round & 7);
        ball.setPosition(round >> 3 & 1, 0);
        checksum += ball.collidesWith(hole, true) ? 1 : 0;
    }

    /** Noise with one opacity inside a circle, and another outside. */
    private int[] disc(int inside, int outside) {
        int[] argb = new int[SIDE * SIDE];
        for (int i = 0; i < argb.length; i++) {
            int x = 2 * (i % SIDE) - (SIDE - 1);
            int y = 2 * (i / SIDE) - (SIDE - 1);
            int alpha = x * x + y * y < SIDE * SIDE ? inside : outside;
            argb[i] = alpha << 24 | random.nextInt() >>> 8;
        }
        return argb;
    }
}

import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;
import javax.microedition.lcdui.Image;

/** Every format of Nokia's drawPixels and getPixels. */
public class NokiaPixels implements Check.Attempts {
    private static Image image;

    private static DirectGraphics start(int width, int height, int argb) {
        image = DirectUtils.createImage(width, height, argb);
        return DirectUtils.getDirectGraphics(image.getGraphics());
    }

    private static String hex(byte[] bytes) {
        StringBuffer text = new StringBuffer();
        for (byte value : bytes) {
            text.append(Integer.toHexString(value & 0xff | 0x100).substring(1));
        }
        return text.toString();
    }

    /** Reads one colour in a format, and prints that and what it is once drawn on nothing. */
    private static void roundTrip(int format, int bits) {
        DirectGraphics from = start(1, 1, 0x99c86432);
        DirectGraphics to = start(1, 1, 0);
        int[] ints = new int[1];
        String packed;
        if (bits == 8) {
            byte[] pixels = new byte[1];
            byte[] mask = new byte[1];
            from.getPixels(pixels, mask, 0, 1, 0, 0, 1, 1, format);
            to.drawPixels(pixels, mask, 0, 1, 0, 0, 1, 1, 0, format);
            packed = hex(pixels) + "/" + hex(mask);
        } else if (bits == 16) {
            short[] pixels = new short[1];
            from.getPixels(pixels, 0, 1, 0, 0, 1, 1, format);
            to.drawPixels(pixels, true, 0, 1, 0, 0, 1, 1, 0, format);
            packed = Integer.toHexString(pixels[0] & 0xffff);
        } else {
            from.getPixels(ints, 0, 1, 0, 0, 1, 1, format);
            to.drawPixels(ints, true, 0, 1, 0, 0, 1, 1, 0, format);
            packed = Integer.toHexString(ints[0]);
        }
        image.getRGB(ints, 0, 1, 0, 0, 1, 1);
        Check.say("format " + format, packed + " " + Integer.toHexString(ints[0]));
    }

    public static void main(String[] arguments) {
        for (int format : new int[] {1, -1, 2, 4, 8, 332}) {
            roundTrip(format, 8);
        }
        for (int format : new int[] {444, 4444, 555, 1555, 565}) {
            roundTrip(format, 16);
        }
        roundTrip(888, 32);
        roundTrip(8888, 32);

        DirectGraphics direct = start(9, 2, -1);
        image.getGraphics().drawImage(Check.image(9, "##.....##" + ".#.#....#"), 0, 0, 0);
        byte[] rows = {0, 0, 0x0f};
        direct.getPixels(rows, null, 0, 9, 0, 0, 9, 2, 1);
        Check.say("rows of bits", hex(rows));
        byte[] columns = new byte[10];
        direct.getPixels(columns, null, 36, 5, 0, 0, 4, 2, -1);
        Check.say("columns of bits", hex(columns));
        start(4, 2, 0).drawPixels(columns, null, 36, 5, 0, 0, 4, 2, 0, -1);
        Check.show("columns drawn", image);
        start(4, 1, 0).drawPixels(rows, new byte[] {0x30, 0, 0}, 1, 9, 0, 0, 4, 1, 0, 1);
        Check.show("masked", image);

        short[] shorts = {0x0f00, (short) 0xf0f0, 0, (short) 0xf00f, 0x0fff};
        start(2, 2, 0).drawPixels(shorts, true, 0, 3, 0, 0, 2, 2, 0, 4444);
        Check.show("with alpha", image);
        start(2, 2, 0).drawPixels(shorts, false, 3, -3, 0, 0, 2, 2, 0, 4444);
        Check.show("opaque, bottom up", image);

        direct = start(1, 1, 0xffffffff);
        byte[] grays = {1, 2, 3, 4};
        direct.getPixels(grays, null, 0, 2, 0, 0, 2, 2, 8);
        Check.say("past the edge", hex(grays));
        Check.say("native", "" + direct.getNativePixelFormat());
        Check.outcomes("refused", 9, new NokiaPixels());
    }

    public void attempt(int number) {
        DirectGraphics direct = start(4, 4, 0);
        switch (number) {
            case 0:
                direct.drawPixels((int[]) null, true, 0, 1, 0, 0, 1, 1, 0, 888);
                break;
            case 1:
                direct.drawPixels(new int[1], true, 0, 1, 0, 0, 1, 1, 0, 4444);
                break;
            case 2:
                direct.drawPixels(new int[1], true, 0, 1, 0, 0, -1, 1, 0, 888);
                break;
            case 3:
                direct.drawPixels(new short[3], true, 0, 2, 0, 0, 2, 2, 0, 444);
                break;
            case 4:
                direct.drawPixels(new byte[2], new byte[1], 0, 4, 0, 0, 4, 4, 0, 1);
                break;
            case 5:
                direct.getPixels(new int[1], 0, 1, -1, 0, 1, 1, 888);
                break;
            case 6:
                direct.getPixels(new byte[3], null, 0, 4, 0, 0, 4, 4, -1);
                break;
            case 7:
                direct.getPixels(new short[1], 0, 1, 0, 0, 1, 1, 8888);
                break;
            default:
                direct.drawPixels(new int[0], true, 0, 0, 0, 0, 0, 5, 0, 888);
        }
    }
}

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Prints what a test sees. */
class Look {
    static void say(Object line) {
        System.out.println(line);
    }

    /** A letter for each pixel: clear, white, black, red, or another colour. */
    static void at(String name, Image image) {
        int[] row = new int[image.getWidth()];
        StringBuffer line = new StringBuffer(name);
        for (int y = 0; y < image.getHeight(); y++) {
            image.getRGB(row, 0, row.length, 0, y, row.length, 1);
            line.append(' ');
            for (int argb : row) {
                line.append(
                        argb >>> 24 == 0             ? '_'
                                : argb == -1         ? '.'
                                : argb == 0xff000000 ? '#'
                                : argb == 0xffff0000 ? 'r'
                                                     : '?');
            }
        }
        say(line);
    }

    static Image red(int width, int height) {
        Image image = Image.createImage(width, height);
        Graphics g = image.getGraphics();
        g.setColor(0xff0000);
        g.fillRect(0, 0, width, height);
        return image;
    }
}

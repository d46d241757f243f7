import java.io.ByteArrayInputStream;
import java.io.InputStream;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.game.Sprite;

/** Every way to make an image, and to fail to. */
public class Images implements Check.Attempts {
    public static void main(String[] arguments) throws Exception {
        Check.show("resource", Image.createImage("/flag.png"));
        Check.show("no extension", Image.createImage("flag"));
        Check.show("stream", Image.createImage(Images.class.getResourceAsStream("/flag.png")));
        byte[] file = new byte[999];
        int length = Images.class.getResourceAsStream("/flag.png").read(file, 7, 900);
        Check.show("bytes", Image.createImage(file, 7, length));
        Check.show("alpha ignored", Image.createRGBImage(new int[] {0xff, 0}, 2, 1, false));
        Image letters = Check.image(3, "rgb#._");
        Check.show("turned", Image.createImage(letters, 1, 0, 2, 2, Sprite.TRANS_ROT90));

        Image blank = Image.createImage(2, 1);
        Image snapshot = Image.createImage(blank);
        blank.getGraphics().drawLine(0, 0, 0, 0);
        Check.show("drawn on", blank);
        Check.show("snapshot", snapshot);
        Check.say("mutable", blank.isMutable() + " " + snapshot.isMutable());
        Check.outcomes("refused", 14, new Images());
    }

    public void attempt(int number) throws Exception {
        Image image = Check.image(2, "rgb#");
        switch (number) {
            case 0: Image.createImage(0, 1); break;
            case 1: Image.createImage(65536, 65536); break;
            case 2: Image.createImage(4096, 4096); break;
            case 3: Image.createImage("/absent.png"); break;
            case 4: Image.createImage("/Images.class"); break;
            case 5: Image.createImage(new ByteArrayInputStream(new byte[9])); break;
            case 6: Image.createImage((InputStream) null); break;
            case 7: Image.createImage(new byte[9], 0, 9); break;
            case 8: Image.createImage(new byte[9], 1, 9); break;
            case 9: Image.createRGBImage(new int[3], 2, 2, true); break;
            case 10: Image.createImage(image, 1, 1, 2, 1, Sprite.TRANS_NONE); break;
            case 11: image.getGraphics(); break;
            case 12: image.getRGB(new int[4], 1, 2, 0, 0, 2, 2); break;
            default: image.getRGB(new int[4], 0, 1, 0, 0, 2, 2); break;
        }
    }
}

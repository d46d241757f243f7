import javax.microedition.lcdui.Image;

/** Drops four times as many pixels as the heap can hold. */
public class Litter {
    public static void main(String[] arguments) {
        Image kept = Check.image(3, "rgb#._");
        for (int i = 0; i < 64; i++) {
            Image.createImage(1024, 1024).getGraphics();
        }
        Check.show("kept", kept);
    }
}

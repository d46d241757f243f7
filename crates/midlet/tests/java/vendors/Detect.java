import javax.microedition.lcdui.Image;

/** Tells phones apart as games do, and checks that each can draw. */
public class Detect {
    private static final String[] CLASSES = {
        "com.motorola.multimedia.Vibrator",
        "com.nokia.mid.ui.FullCanvas",
        "com.samsung.util.AudioClip",
        "com.siemens.mp.game.Light"
    };

    public static void main(String[] arguments) {
        Image.createImage(1, 1).getGraphics().fillRect(0, 0, 1, 1);
        for (String name : CLASSES) {
            try {
                System.out.print(" " + Class.forName(name).getName());
            } catch (ClassNotFoundException absent) {
                System.out.print(" -");
            }
        }
        System.out.println();
    }
}

import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.FullCanvas;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** Shows a FullCanvas, which prints its size, a pixel that it paints, and its keys. */
public class Full extends MIDlet {
    static class View extends FullCanvas {
        protected void paint(Graphics g) {
            DirectGraphics direct = (DirectGraphics) g;
            direct.fillTriangle(0, 300, 0, 400, 100, 400, 0xffff0000);
            int[] pixel = new int[1];
            direct.getPixels(pixel, 0, 1, 0, 319, 1, 1, DirectGraphics.TYPE_INT_8888_ARGB);
            System.out.println(Integer.toHexString(pixel[0]));
        }

        protected void keyPressed(int keyCode) {
            System.out.println(keyCode);
        }
    }

    protected void startApp() {
        View view = new View();
        System.out.println(view.getWidth() + "x" + view.getHeight());
        try {
            view.addCommand(new Command("Go", Command.OK, 1));
        } catch (IllegalStateException refused) {
            System.out.println("no commands");
        }
        try {
            view.setCommandListener(null);
        } catch (IllegalStateException refused) {
            System.out.println("no listener");
        }
        Display.getDisplay(this).setCurrent(view);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

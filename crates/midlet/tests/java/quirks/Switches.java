import com.nokia.game.Launcher;
import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Says what each of the profile's switches changes. */
public class Switches extends Launcher {
    protected void play() {
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {}
        };
        canvas.setTitle("Title");
        canvas.addCommand(new Command("Exit", Command.EXIT, 0));
        System.out.println(canvas.getHeight() == 320 ? "whole" : "part");

        Graphics g = Image.createImage(1, 1).getGraphics();
        DirectGraphics direct = DirectUtils.getDirectGraphics(g);
        System.out.println(direct.getNativePixelFormat());
        g.drawImage(null, 0, 0, 0);
        g.drawRegion(null, 0, 0, 1, 1, 0, 0, 0, 0);
        direct.drawImage(null, 0, 0, 0, 0);
        System.out.println("drawn");
    }
}

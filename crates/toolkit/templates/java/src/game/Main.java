package game;

import java.io.IOException;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.midlet.MIDlet;
import javax.microedition.midlet.MIDletStateChangeException;

/** Where the phone starts, pauses and ends the game. */
public final class Main extends MIDlet implements CommandListener {
    private GameScreen screen;

    @Override
    protected void startApp() throws MIDletStateChangeException {
        // The phone calls this again after each pause.
        if (screen == null) {
            try {
                screen = new GameScreen(new TileMap("/level.map"), new Animations("/actors.ani"));
            } catch (IOException e) {
                throw new MIDletStateChangeException(e.toString());
            }
            screen.addCommand(new Command("Exit", Command.EXIT, 0));
            screen.setCommandListener(this);
            new Thread(screen).start();
        }
        Display.getDisplay(this).setCurrent(screen);
    }

    @Override
    protected void pauseApp() {}

    @Override
    protected void destroyApp(boolean unconditional) {
        if (screen != null) {
            screen.stop();
        }
    }

    @Override
    public void commandAction(Command command, Displayable source) {
        destroyApp(true);
        notifyDestroyed();
    }
}

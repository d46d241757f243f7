import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Ticker;
import javax.microedition.lcdui.game.GameCanvas;

/** Keys, touches and commands, and the size that the bars leave. */
public class Keys extends App implements CommandListener {
    private final Probe canvas = new Probe("a") {
        protected void sizeChanged(int width, int height) {
            say("size " + width + "x" + height);
        }
    };

    protected void startApp() {
        if (is("poll")) {
            new Poller().begin();
            return;
        }
        if (is("names")) {
            names();
        } else if (is("ticker")) {
            canvas.setTicker(new Ticker("News"));
        } else if (is("commands")) {
            Command exit = new Command("Exit", Command.EXIT, 0);
            canvas.setTitle("Title");
            canvas.addCommand(exit);
            canvas.addCommand(exit);
            canvas.addCommand(new Command("Second", Command.SCREEN, 2));
            canvas.addCommand(new Command("Full", Command.SCREEN, 1));
            canvas.setCommandListener(this);
        } else {
            canvas.addCommand(new Command("Unheard", Command.OK, 0));
            canvas.setFullScreenMode(true);
        }
        show(canvas);
    }

    public void commandAction(Command command, Displayable screen) {
        say(command.getLabel() + " " + screen.isShown());
        canvas.setFullScreenMode(true);
    }

    private void names() {
        say(canvas.getKeyName(-6) + " " + canvas.getKeyName(Probe.KEY_STAR));
        say(canvas.getGameAction(Probe.KEY_NUM8) + " " + canvas.getGameAction(0));
        say(canvas.getKeyName(canvas.getKeyCode(Probe.LEFT)));
        try {
            canvas.getKeyName(-21);
        } catch (IllegalArgumentException e) {
            say("no key");
        }
        try {
            canvas.getKeyCode(3);
        } catch (IllegalArgumentException e) {
            say("no action");
        }
    }

    /** Prints the key states ten times a second. */
    private class Poller extends GameCanvas implements Runnable {
        Poller() {
            super(true);
        }

        void begin() {
            show(this);
            new Thread(this).start();
        }

        public void run() {
            for (int i = 0; i < 5; i++) {
                nap(100);
                say("states " + getKeyStates());
            }
        }

        protected void keyPressed(int code) {
            say("press " + code);
        }
    }
}

import java.util.Random;
import java.util.Timer;
import java.util.TimerTask;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.ChoiceGroup;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.Form;
import javax.microedition.lcdui.Gauge;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.TextField;
import javax.microedition.lcdui.Ticker;
import javax.microedition.lcdui.game.LayerManager;
import javax.microedition.lcdui.game.Sprite;
import javax.microedition.lcdui.game.TiledLayer;
import javax.microedition.media.Manager;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;
import javax.microedition.media.control.ToneControl;
import javax.microedition.midlet.MIDlet;

/** A game with a little of all that a state must hold. The left soft key swaps in a form. */
public class Tour extends MIDlet implements Runnable, CommandListener, PlayerListener {
    private final Random random = new Random(7);
    private final LayerManager world = new LayerManager();
    private final Form form = new Form("Name");
    private final TextField name = new TextField("Name", "Ada", 20, TextField.ANY);
    private final View view = new View();
    private Sprite hero;
    private TiledLayer ground;
    private Player tune;
    private int steps;
    private long sum;

    /** Scrolls, and leaves a trail in an image of its own. */
    class View extends Canvas {
        private final Image trail = Image.createImage(32, 32);

        protected void paint(Graphics g) {
            g.setColor(0x203040);
            g.fillRect(0, 0, getWidth(), getHeight());
            world.paint(g, 0, 0);
            Graphics pen = trail.getGraphics();
            pen.setColor(random.nextInt());
            pen.drawLine(steps % 32, 0, hero.getX() & 31, 31);
            g.drawImage(trail, 0, 0, 0);
            g.drawString(name.getString() + steps, 40, 0, 0);
        }

        protected void keyPressed(int code) {
            hero.move(code % 3 * 4, code % 5 * 2);
            hero.nextFrame();
            sum = sum * 31 + code + System.currentTimeMillis() + new Object().hashCode();
        }
    }

    protected void startApp() {
        if (hero == null) {
            build();
            new Thread(this).start();
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    private void build() {
        int[] argb = new int[32 * 16];
        for (int i = 0; i < argb.length; i++) {
            argb[i] = random.nextInt() | 0xff000000;
        }
        Image art = Image.createRGBImage(argb, 32, 16, true);
        hero = new Sprite(art, 16, 16);
        hero.setPosition(60, 60);
        ground = new TiledLayer(8, 8, art, 16, 16);
        ground.fillCells(1, 1, 6, 3, 1);
        ground.fillCells(2, 5, 5, 2, ground.createAnimatedTile(2));
        world.append(hero);
        world.append(ground);

        form.append(name);
        form.append(new Gauge("Level", true, 9, 3));
        form.append(new ChoiceGroup("Side", ChoiceGroup.EXCLUSIVE, new String[] {"A", "B"}, null));
        form.setTicker(new Ticker("Who plays?"));
        Displayable[] screens = {view, form};
        for (int i = 0; i < screens.length; i++) {
            screens[i].addCommand(new Command("Swap", Command.OK, 1));
            screens[i].setCommandListener(this);
        }
        Display.getDisplay(this).setCurrent(view);
    }

    public void run() {
        try {
            play();
            new Timer().schedule(new Step(), 0, 50);
            while (true) {
                synchronized (this) {
                    wait();
                }
                ground.setPosition(-steps % 32, 0);
                view.repaint();
                view.serviceRepaints();
                if (steps % 10 == 0) {
                    System.out.println("step " + steps + " " + sum + " " + tune.getMediaTime());
                }
            }
        } catch (Exception e) {
            throw new RuntimeException(e.toString());
        }
    }

    /** Wakes the loop. */
    class Step extends TimerTask {
        public void run() {
            synchronized (Tour.this) {
                steps++;
                Tour.this.notify();
            }
        }
    }

    private void play() throws Exception {
        tune = Manager.createPlayer(Manager.TONE_DEVICE_LOCATOR);
        tune.realize();
        byte[] notes = {ToneControl.VERSION, 1, 60, 8, 64, 8, 67, 8};
        ((ToneControl) tune.getControl("ToneControl")).setSequence(notes);
        tune.addPlayerListener(this);
        tune.setLoopCount(-1);
        tune.start();
    }

    public void playerUpdate(Player player, String event, Object data) {
        sum += event.length() + steps;
    }

    public void commandAction(Command command, Displayable from) {
        Display.getDisplay(this).setCurrent(from == view ? (Displayable) form : view);
    }
}

package game;

import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.GameCanvas;

/** The game's loop: read the keys, move everything by a step, draw. */
final class GameScreen extends GameCanvas implements Runnable {
    private static final int SKY = 0x8FD3F4;
    private static final int INK = 0x22283A;
    private static final int PAPER = 0xFFF8E7;

    private final TileMap map;
    private final Animations animations;
    private volatile boolean running = true;
    private Level level;
    private int bestMillis = Integer.MAX_VALUE;
    private int lastKeys;

    GameScreen(TileMap map, Animations animations) {
        super(true);
        this.map = map;
        this.animations = animations;
        level = new Level(map, animations);
    }

    void stop() {
        running = false;
    }

    @Override
    public void run() {
        Graphics g = getGraphics();
        while (running) {
            long start = System.currentTimeMillis();
            // The game stands still while a call or a menu hides it.
            if (isShown()) {
                update(getKeyStates());
                draw(g);
                flushGraphics();
            }
            try {
                Thread.sleep(Math.max(1, start + Level.STEP_MILLIS - System.currentTimeMillis()));
            } catch (InterruptedException e) {
                return;
            }
        }
    }

    private void update(int keys) {
        int newKeys = keys & ~lastKeys;
        lastKeys = keys;
        if (!level.isWon()) {
            int way = ((keys & RIGHT_PRESSED) != 0 ? 1 : 0) - ((keys & LEFT_PRESSED) != 0 ? 1 : 0);
            level.update(way, (newKeys & (UP_PRESSED | FIRE_PRESSED)) != 0);
            if (level.isWon()) {
                bestMillis = Math.min(bestMillis, level.millis);
            }
        } else if ((newKeys & FIRE_PRESSED) != 0) {
            level = new Level(map, animations);
        }
    }

    private void draw(Graphics g) {
        g.setColor(SKY);
        g.fillRect(0, 0, getWidth(), getHeight());
        level.draw(g, getWidth(), getHeight());

        g.setColor(INK);
        g.drawString("Gems left: " + level.gemsLeft(), 4, 2, Graphics.TOP | Graphics.LEFT);
        g.drawString(seconds(level.millis), getWidth() - 4, 2, Graphics.TOP | Graphics.RIGHT);
        if (level.isWon()) {
            drawNotice(g, "All found!", "Best: " + seconds(bestMillis), "Fire: again");
        } else if (level.millis == 0) {
            drawNotice(g, "Find every gem", "Left, right: run", "Up, fire: jump");
        }
    }

    private void drawNotice(Graphics g, String... lines) {
        int lineHeight = g.getFont().getHeight();
        int y = getHeight() / 5;
        g.setColor(INK);
        g.fillRect(0, y, getWidth(), (lines.length + 1) * lineHeight);
        g.setColor(PAPER);
        for (String line : lines) {
            g.drawString(line, getWidth() / 2, y + lineHeight / 2, Graphics.TOP | Graphics.HCENTER);
            y += lineHeight;
        }
    }

    private static String seconds(int millis) {
        return millis / 1000 + "." + millis / 100 % 10 + "s";
    }
}

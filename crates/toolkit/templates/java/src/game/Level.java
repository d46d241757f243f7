package game;

import java.util.Vector;
import javax.microedition.lcdui.Graphics;

/** The rules: find every gem against the clock, jump on slimes, and keep off the spikes. */
final class Level {
    static final int STEP_MILLIS = 30;

    // Speeds are in sixteenths of a pixel a step, since many phones are slow at floats.
    private static final int RUN = 44;
    private static final int CRAWL = 12;
    private static final int JUMP = 116;
    private static final int SPRING = 192;

    /** A jump still counts if its key comes this many steps early or late. */
    private static final int GRACE_STEPS = 4;

    private static final int HURT_STEPS = 25;

    /** The time on the clock, which starts with the first key. */
    int millis;

    private final TileMap map;
    private final Actor hero;
    private final Vector<Actor> gems = new Vector<>();
    private final Vector<Actor> slimes = new Vector<>();
    private int steps;
    private int jumpWanted;
    private int jumpAllowed;
    private int hurt;
    private TileMap.Thing checkpoint;

    Level(TileMap map, Animations animations) {
        this.map = map;
        for (TileMap.Thing thing : map.things) {
            if (thing.kind.equals("hero")) {
                checkpoint = thing;
            } else if (thing.kind.equals("gem")) {
                gems.addElement(new Actor(animations, "gem", thing));
            } else if (thing.kind.equals("slime")) {
                Actor slime = new Actor(animations, "slime", thing);
                slime.speedX = -CRAWL;
                slimes.addElement(slime);
            }
        }
        if (checkpoint == null) {
            throw new IllegalArgumentException("the map has no object of the class hero");
        }
        hero = new Actor(animations, "stand", checkpoint);
    }

    int gemsLeft() {
        return gems.size();
    }

    boolean isWon() {
        return gems.isEmpty();
    }

    /** Moves on by a step. The hero runs left if way is -1, and right if it is 1. */
    void update(int way, boolean jumps) {
        steps++;
        if (millis > 0 || way != 0 || jumps) {
            millis += STEP_MILLIS;
        }
        moveSlimes();
        if (hurt == 0) {
            moveHero(way, jumps);
            meetThings();
        } else if (--hurt == 0) {
            hero.place(checkpoint);
        }
    }

    private void moveSlimes() {
        for (int i = 0; i < slimes.size(); i++) {
            Actor slime = slimes.elementAt(i);
            int speed = slime.speedX;
            slime.move(map);
            int ahead = slime.getRefPixelX() + (speed < 0 ? -Actor.HALF_WIDTH : Actor.HALF_WIDTH);
            if (slime.speedX == 0 || !map.isSolid(ahead, slime.getRefPixelY() + 1)) {
                slime.speedX = -speed;
            }
        }
    }

    private void moveHero(int way, boolean jumps) {
        jumpWanted = jumps ? GRACE_STEPS : jumpWanted - 1;
        jumpAllowed = hero.onGround ? GRACE_STEPS : jumpAllowed - 1;
        if (jumpWanted > 0 && jumpAllowed > 0) {
            hero.speedY = -JUMP;
            jumpWanted = 0;
            jumpAllowed = 0;
        }
        hero.speedX = (hero.speedX + way * RUN) / 2;
        hero.move(map);
        hero.clip = !hero.onGround ? "jump" : way == 0 ? "stand" : "run";
    }

    private void meetThings() {
        int x = hero.getRefPixelX();
        int y = hero.getRefPixelY();
        String underfoot = hero.onGround ? map.kindAt(x, y) : "";
        if (underfoot.equals("spring")) {
            hero.speedY = -SPRING;
        } else if (underfoot.equals("spikes") || y > map.height()) {
            hurt = HURT_STEPS;
        }
        for (TileMap.Thing thing : map.things) {
            if (thing.kind.equals("flag") && hero.isNear(thing.x, thing.y)) {
                checkpoint = thing;
            }
        }
        Actor gem = hero.firstTouching(gems);
        if (gem != null) {
            gems.removeElement(gem);
        }
        Actor slime = hero.firstTouching(slimes);
        if (slime != null && !hero.onGround && hero.speedY > 0) {
            slimes.removeElement(slime);
            hero.speedY = -JUMP;
        } else if (slime != null) {
            hurt = HURT_STEPS;
        }
    }

    /** Draws what is around the hero. */
    void draw(Graphics g, int width, int height) {
        int left = Math.max(0, Math.min(hero.getRefPixelX() - width / 2, map.width() - width));
        int top = Math.max(0, hero.getRefPixelY() - height * 3 / 5);
        top = Math.min(top, map.height() - height);
        int now = steps * STEP_MILLIS;
        g.translate(-left, -top);
        map.draw(g, now);
        drawAll(g, gems, now);
        drawAll(g, slimes, now);
        // A hurt hero blinks.
        if (hurt % 6 < 3) {
            hero.draw(g, now);
        }
        g.translate(left, top);
    }

    private static void drawAll(Graphics g, Vector<Actor> actors, int now) {
        for (int i = 0; i < actors.size(); i++) {
            actors.elementAt(i).draw(g, now);
        }
    }
}

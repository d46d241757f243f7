package game;

import java.util.Vector;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.game.Sprite;

/** An animated sprite that can walk and fall. Its reference pixel is between its feet. */
final class Actor extends Sprite {
    /** The size of its body, which is a little smaller than its picture. */
    static final int HALF_WIDTH = 5;

    private static final int HEIGHT = 13;

    /** Places and speeds count in sixteenths of a pixel. */
    private static final int FRACTION_BITS = 4;

    private static final int GRAVITY = 8;
    private static final int FASTEST_FALL = 128;

    /** The name of the animation that it shows. */
    String clip;

    int speedX;
    int speedY;
    boolean onGround;

    private final Animations animations;
    private int x;
    private int y;

    Actor(Animations animations, String clip, TileMap.Thing start) {
        super(animations.sheet, animations.frameWidth, animations.frameHeight);
        this.animations = animations;
        this.clip = clip;
        defineReferencePixel(getWidth() / 2, getHeight() - 1);
        place(start);
    }

    void place(TileMap.Thing thing) {
        x = thing.x << FRACTION_BITS;
        y = (thing.y - 1) << FRACTION_BITS;
        speedX = 0;
        speedY = 0;
        follow();
    }

    /** Moves by its speed, and stops where it meets a solid tile. */
    void move(TileMap map) {
        if (speedX != 0) {
            setTransform(speedX < 0 ? TRANS_MIRROR : TRANS_NONE);
        }
        if (fits(map, x + speedX, y)) {
            x += speedX;
        } else {
            speedX = 0;
        }

        speedY = Math.min(speedY + GRAVITY, FASTEST_FALL);
        int rest = speedY;
        int way = speedY < 0 ? -1 : 1;
        while (rest != 0) {
            int part = way * Math.min(way * rest, 1 << FRACTION_BITS);
            if (!fits(map, x, y + part)) {
                speedY = 0;
                break;
            }
            y += part;
            rest -= part;
        }
        onGround = speedY >= 0 && !fits(map, x, y + (1 << FRACTION_BITS));
        follow();
    }

    boolean isNear(int otherX, int otherY) {
        return Math.abs(otherX - getRefPixelX()) <= 2 * HALF_WIDTH
                && Math.abs(otherY - getRefPixelY()) < HEIGHT;
    }

    /** One of these actors that it touches, or null. */
    Actor firstTouching(Vector<Actor> actors) {
        for (int i = 0; i < actors.size(); i++) {
            Actor other = actors.elementAt(i);
            if (isNear(other.getRefPixelX(), other.getRefPixelY())) {
                return other;
            }
        }
        return null;
    }

    void draw(Graphics g, int millis) {
        setFrame(animations.frame(clip, millis));
        paint(g);
    }

    private void follow() {
        setRefPixelPosition(x >> FRACTION_BITS, y >> FRACTION_BITS);
    }

    private static boolean fits(TileMap map, int x, int y) {
        int left = (x >> FRACTION_BITS) - HALF_WIDTH;
        int right = (x >> FRACTION_BITS) + HALF_WIDTH;
        int feet = y >> FRACTION_BITS;
        int head = feet - HEIGHT;
        return left >= 0
                && right < map.width()
                && !map.isSolid(left, head)
                && !map.isSolid(right, head)
                && !map.isSolid(left, feet)
                && !map.isSolid(right, feet);
    }
}

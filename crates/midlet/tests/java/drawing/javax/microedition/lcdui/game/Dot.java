package javax.microedition.lcdui.game;

import javax.microedition.lcdui.Graphics;

/** A layer that paints itself, which only a class of this package can be. */
public class Dot extends Layer {
    public Dot() {
        super(1, 1);
    }

    public void paint(Graphics g) {
        g.fillRect(getX(), getY(), getWidth(), getHeight());
    }
}

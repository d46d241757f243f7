import javax.microedition.lcdui.*;

/** A red custom item whose cursor has two places, one above the other. */
class Dial extends CustomItem {
    private int place;

    Dial(Command command, ItemCommandListener listener) {
        super("dial");
        setDefaultCommand(command);
        setItemCommandListener(listener);
    }

    protected int getMinContentWidth() {
        return 10;
    }

    protected int getMinContentHeight() {
        return 10;
    }

    protected int getPrefContentWidth(int height) {
        return 5000;
    }

    protected int getPrefContentHeight(int width) {
        return width / 4;
    }

    protected void sizeChanged(int width, int height) {
        System.out.println("size " + (width < 240) + " " + (height == width / 4));
    }

    protected void showNotify() {
        System.out.println("show");
    }

    protected void hideNotify() {
        System.out.println("hide");
    }

    protected void paint(Graphics g, int width, int height) {
        System.out.println("paint " + (getPreferredWidth() == width));
        g.setClip(-999, -999, 9999, 9999);
        g.setColor(0xFF0000);
        g.fillRect(-999, -999, 9999, 9999);
    }

    protected boolean traverse(int direction, int width, int height, int[] area) {
        System.out.println("traverse " + direction);
        return direction != Canvas.DOWN || ++place < 2;
    }

    protected void traverseOut() {
        System.out.println("out");
    }

    protected void keyPressed(int code) {
        System.out.println("key " + (char) code);
        notifyStateChanged();
    }
}

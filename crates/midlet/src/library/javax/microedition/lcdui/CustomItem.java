package javax.microedition.lcdui;

import candybar.Attachment;
import candybar.Attachments;

/** An item that the program measures, paints and steers itself. */
public abstract class CustomItem extends Item {
    protected static final int NONE = 0;
    protected static final int TRAVERSE_HORIZONTAL = 1;
    protected static final int TRAVERSE_VERTICAL = 2;
    protected static final int KEY_PRESS = 4;
    protected static final int KEY_RELEASE = 8;
    protected static final int KEY_REPEAT = 0x10;
    protected static final int POINTER_PRESS = 0x20;
    protected static final int POINTER_RELEASE = 0x40;
    protected static final int POINTER_DRAG = 0x80;

    // The notices that follow those in Screen.
    private static final int MEASURE = 5;
    private static final int RESIZED = 6;
    private static final int SHOWN = 7;
    private static final int HIDDEN = 8;
    private static final int PAINT = 9;
    private static final int TRAVERSE = 10;
    private static final int TRAVERSE_OUT = 11;
    private static final int KEY_PRESSED = 12;
    private static final int KEY_REPEATED = 13;
    private static final int KEY_RELEASED = 14;
    private static final int POINTER_PRESSED = 15;
    private static final int POINTER_DRAGGED = 16;
    private static final int POINTER_RELEASED = 17;

    private int width;
    private int height;
    private Image buffer;
    private boolean measuring;
    private boolean showing;
    private boolean focused;

    /** Null until a vendor's class attaches something. */
    private Attachments attachments;

    protected CustomItem(String label) {
        super(label);
        start();
    }

    public native int getGameAction(int keyCode);

    protected final native int getInteractionModes();

    protected abstract int getMinContentWidth();

    protected abstract int getMinContentHeight();

    protected abstract int getPrefContentWidth(int height);

    protected abstract int getPrefContentHeight(int width);

    protected abstract void paint(Graphics g, int width, int height);

    protected final native void invalidate();

    protected final void repaint() {
        repaint(0, 0, Integer.MAX_VALUE, Integer.MAX_VALUE);
    }

    protected final native void repaint(int x, int y, int width, int height);

    protected void sizeChanged(int width, int height) {}

    protected boolean traverse(int direction, int viewWidth, int viewHeight, int[] visible) {
        return false;
    }

    protected void traverseOut() {}

    protected void keyPressed(int keyCode) {}

    protected void keyRepeated(int keyCode) {}

    protected void keyReleased(int keyCode) {}

    protected void pointerPressed(int x, int y) {}

    protected void pointerDragged(int x, int y) {}

    protected void pointerReleased(int x, int y) {}

    protected void showNotify() {}

    protected void hideNotify() {}

    final void measure() {
        // The program's answers may ask for the item's size in turn.
        if (measuring) {
            return;
        }
        measuring = true;
        try {
            int locked = lockedHeight < 0 ? -1 : Math.max(0, lockedHeight - extent(LABEL_HEIGHT));
            int across = lockedWidth < 0 ? getPrefContentWidth(locked) : lockedWidth;
            Screen form = owner;
            int granted = form == null ? across : Math.min(across, form.room(true));
            int down = getPrefContentHeight(granted);
            putSizes(getMinContentWidth(), getMinContentHeight(), across, down);
        } finally {
            measuring = false;
        }
    }

    final void released() {
        if (focused || showing) {
            EventLoop.callLater(new Runnable() {
                public void run() {
                    if (owner == null) {
                        hear(TRAVERSE_OUT, null);
                        hear(HIDDEN, null);
                    }
                }
            });
        }
    }

    final void hear(int notice, int[] values) {
        switch (notice) {
            case MEASURE:
                measure();
                break;
            case RESIZED:
                width = values[0];
                height = values[1];
                buffer = null;
                sizeChanged(width, height);
                break;
            case SHOWN:
                showing = true;
                showNotify();
                break;
            case HIDDEN:
                if (showing) {
                    showing = false;
                    hideNotify();
                }
                break;
            case PAINT:
                paintBuffer(values[0], values[1], values[2], values[3]);
                break;
            case TRAVERSE:
                moveCursor(values[4], new int[] {values[0], values[1], values[2], values[3]});
                break;
            case TRAVERSE_OUT:
                if (focused) {
                    focused = false;
                    traverseOut();
                }
                break;
            case KEY_PRESSED:
                keyPressed(values[0]);
                break;
            case KEY_REPEATED:
                keyRepeated(values[0]);
                break;
            case KEY_RELEASED:
                keyReleased(values[0]);
                break;
            case POINTER_PRESSED:
                Attachments.touch(attachments, Attachment.PRESSED, values[0], values[1]);
                pointerPressed(values[0], values[1]);
                break;
            case POINTER_DRAGGED:
                Attachments.touch(attachments, Attachment.DRAGGED, values[0], values[1]);
                pointerDragged(values[0], values[1]);
                break;
            case POINTER_RELEASED:
                Attachments.touch(attachments, Attachment.RELEASED, values[0], values[1]);
                pointerReleased(values[0], values[1]);
                break;
            default:
        }
    }

    private void paintBuffer(int x, int y, int across, int down) {
        if (buffer == null) {
            buffer = Image.createImage(width, height);
        }
        Graphics g = buffer.getGraphics();
        g.setClip(x, y, across, down);
        // Many items paint only their foreground.
        g.setColor(Display.ONLY.getColor(Display.COLOR_BACKGROUND));
        g.fillRect(x, y, across, down);
        g.setColor(0);
        try {
            paint(g, width, height);
        } finally {
            painted(buffer);
        }
    }

    private void moveCursor(int direction, int[] area) {
        Screen form = owner;
        focused = true;
        boolean inside = false;
        try {
            inside = form != null && traverse(direction, form.room(true), form.room(false), area);
        } finally {
            traversed(inside, area[1], area[3]);
        }
    }

    private native void start();

    private native void putSizes(int minWidth, int minHeight, int width, int height);

    private native void painted(Image content);

    private native void traversed(boolean inside, int y, int height);
}

package javax.microedition.lcdui;

/** Empty room in a form. */
public class Spacer extends Item {
    public Spacer(int minWidth, int minHeight) {
        super(null);
        resize(minWidth, minHeight);
    }

    public void setMinimumSize(int minWidth, int minHeight) {
        resize(minWidth, minHeight);
    }

    public void addCommand(Command command) {
        throw new IllegalStateException("a spacer has no commands");
    }

    public void setDefaultCommand(Command command) {
        throw new IllegalStateException("a spacer has no commands");
    }

    public void setLabel(String label) {
        throw new IllegalStateException("a spacer has no label");
    }

    private native void resize(int width, int height);
}

package javax.microedition.lcdui;

/** Text that runs across the top of the screens that have it. */
public class Ticker {
    private String text;

    /** When the text was set, in the phone's nanoseconds. */
    private long started;

    public Ticker(String text) {
        start(text);
    }

    public String getString() {
        return text;
    }

    public void setString(String text) {
        start(text);
        // Any other screen that has it catches up when it is next made current.
        Displayable current = EventLoop.current;
        if (current != null) {
            current.commandsChanged();
        }
    }

    private void start(String text) {
        if (!text.equals(this.text)) {
            started = now();
        }
        this.text = text;
    }

    private static native long now();
}

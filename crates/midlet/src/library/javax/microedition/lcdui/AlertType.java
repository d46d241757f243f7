package javax.microedition.lcdui;

/** What sort of news an alert brings. */
public class AlertType {
    public static final AlertType INFO = new AlertType(1);
    public static final AlertType WARNING = new AlertType(2);
    public static final AlertType ERROR = new AlertType(3);
    public static final AlertType ALARM = new AlertType(4);
    public static final AlertType CONFIRMATION = new AlertType(5);

    /** What the phone knows it by; 0 for the program's own types. */
    final int number;

    protected AlertType() {
        this(0);
    }

    private AlertType(int number) {
        this.number = number;
    }

    public boolean playSound(Display display) {
        if (display == null) {
            throw new NullPointerException();
        }
        return sound(number);
    }

    private static native boolean sound(int number);
}

/** Under CLDC 1.0 and MIDP 1.0, each line that ends in a comment is refused with those words. */
public class Outside {
    void use(javax.microedition.lcdui.Canvas canvas, javax.microedition.lcdui.Form form) {
        form.setTitle("" + canvas.getWidth());
        canvas.setTitle(""); // cannot find symbol
        "".isEmpty(); // cannot find symbol
        "".intern(); // cannot find symbol
        new Error().initCause(null); // cannot find symbol
        new NoClassDefFoundError(); // cannot find symbol
        new UnsupportedOperationException(); // cannot find symbol
        com.nokia.mid.ui.DeviceControl.stopVibra(); // does not exist
        candybar.Charset.class.getName(); // cannot find symbol
    }
}

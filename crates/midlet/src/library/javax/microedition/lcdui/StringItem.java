package javax.microedition.lcdui;

/** Text in a form. */
public class StringItem extends Item {
    private final int appearance;
    private String text;
    private Font font;

    public StringItem(String label, String text) {
        this(label, text, PLAIN);
    }

    public StringItem(String label, String text, int appearanceMode) {
        super(label);
        appearance = appearanceMode;
        this.text = text;
        put(text, null, appearanceMode);
    }

    public String getText() {
        return text;
    }

    public void setText(String text) {
        put(text, font, appearance);
        this.text = text;
    }

    public int getAppearanceMode() {
        return appearance;
    }

    public Font getFont() {
        return font == null ? Font.getDefaultFont() : font;
    }

    public void setFont(Font font) {
        put(text, font, appearance);
        this.font = font;
    }

    private native void put(String text, Font font, int appearance);
}

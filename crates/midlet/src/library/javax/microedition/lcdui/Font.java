package javax.microedition.lcdui;

/** A face, style and size of text. How tall each size is depends on the phone. */
public final class Font {
    public static final int STYLE_PLAIN = 0;
    public static final int STYLE_BOLD = 1;
    public static final int STYLE_ITALIC = 2;
    public static final int STYLE_UNDERLINED = 4;
    public static final int SIZE_SMALL = 8;
    public static final int SIZE_MEDIUM = 0;
    public static final int SIZE_LARGE = 16;
    public static final int FACE_SYSTEM = 0;
    public static final int FACE_MONOSPACE = 32;
    public static final int FACE_PROPORTIONAL = 64;
    public static final int FONT_STATIC_TEXT = 0;
    public static final int FONT_INPUT_TEXT = 1;

    private static final int STYLES = STYLE_BOLD | STYLE_ITALIC | STYLE_UNDERLINED;
    private static final int SIZES = SIZE_SMALL | SIZE_LARGE;
    private static final int FACES = FACE_MONOSPACE | FACE_PROPORTIONAL;

    /** Each font is made once, since games ask for one every frame. */
    private static final Font[] MADE = new Font[FACES];

    /** The face, style and size, whose bits do not overlap; and above them, any own height. */
    private final int attributes;

    private Font(int attributes) {
        this.attributes = attributes;
    }

    public static Font getDefaultFont() {
        return getFont(FACE_SYSTEM, STYLE_PLAIN, SIZE_MEDIUM);
    }

    public static Font getFont(int specifier) {
        if (specifier != FONT_STATIC_TEXT && specifier != FONT_INPUT_TEXT) {
            throw new IllegalArgumentException("no such font specifier");
        }
        return getDefaultFont();
    }

    public static Font getFont(int face, int style, int size) {
        int unknown = face & ~FACES | style & ~STYLES | size & ~SIZES;
        if (unknown != 0 || face == FACES || size == SIZES) {
            throw new IllegalArgumentException("no such font face, style or size");
        }
        int attributes = face | style | size;
        if (MADE[attributes] == null) {
            MADE[attributes] = new Font(attributes);
        }
        return MADE[attributes];
    }

    public int getStyle() {
        return attributes & STYLES;
    }

    public int getSize() {
        return attributes & SIZES;
    }

    public int getFace() {
        return attributes & FACES;
    }

    public boolean isPlain() {
        return getStyle() == STYLE_PLAIN;
    }

    public boolean isBold() {
        return (attributes & STYLE_BOLD) != 0;
    }

    public boolean isItalic() {
        return (attributes & STYLE_ITALIC) != 0;
    }

    public boolean isUnderlined() {
        return (attributes & STYLE_UNDERLINED) != 0;
    }

    public native int getHeight();

    public native int getBaselinePosition();

    public native int charWidth(char character);

    public native int charsWidth(char[] text, int offset, int length);

    public native int stringWidth(String text);

    public native int substringWidth(String text, int offset, int length);
}

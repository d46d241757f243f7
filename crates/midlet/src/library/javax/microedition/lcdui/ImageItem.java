package javax.microedition.lcdui;

/** A picture in a form. */
public class ImageItem extends Item {
    public static final int LAYOUT_DEFAULT = 0;
    public static final int LAYOUT_LEFT = 1;
    public static final int LAYOUT_RIGHT = 2;
    public static final int LAYOUT_CENTER = 3;
    public static final int LAYOUT_NEWLINE_BEFORE = 0x100;
    public static final int LAYOUT_NEWLINE_AFTER = 0x200;

    private final int appearance;
    private Image image;
    private Image snapshot;
    private String altText;

    public ImageItem(String label, Image image, int layout, String altText) {
        this(label, image, layout, altText, PLAIN);
    }

    public ImageItem(String label, Image image, int layout, String altText, int appearanceMode) {
        super(label);
        appearance = appearanceMode;
        this.altText = altText;
        place(layout);
        show(image);
    }

    public Image getImage() {
        return image;
    }

    public void setImage(Image image) {
        show(image);
    }

    public String getAltText() {
        return altText;
    }

    public void setAltText(String text) {
        altText = text;
    }

    public int getAppearanceMode() {
        return appearance;
    }

    /** The pixels as they are now. Its holder keeps it, so that they count against the heap. */
    static Image snapshotOf(Image image) {
        return image == null ? null : Image.createImage(image);
    }

    private void show(Image image) {
        snapshot = snapshotOf(image);
        put(snapshot, appearance);
        this.image = image;
    }

    private native void put(Image image, int appearance);
}

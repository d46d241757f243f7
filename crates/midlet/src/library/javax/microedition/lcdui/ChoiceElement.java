package javax.microedition.lcdui;

/** One element of a choice, as the program gave it: some programs compare its text with ==. */
final class ChoiceElement {
    final String text;
    final Image image;
    final Image snapshot;
    Font font;

    ChoiceElement(String text, Image image) {
        if (text == null) {
            throw new NullPointerException();
        }
        this.text = text;
        this.image = image;
        snapshot = ImageItem.snapshotOf(image);
    }
}

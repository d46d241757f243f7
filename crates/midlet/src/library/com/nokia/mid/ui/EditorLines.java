package com.nokia.mid.ui;

import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.TextField;

/** A text editor's text as the user sees it: masked if it is a password, and broken into lines. */
final class EditorLines {
    final String text;
    private final Font font;
    /** Where each line starts. */
    private final int[] starts;

    EditorLines(TextField field, Font font, int width) {
        this.font = font;
        text = shown(field);
        starts = wrap(text, font, width);
    }

    int count() {
        return starts.length;
    }

    int lineOf(int index) {
        int line = starts.length - 1;
        while (starts[line] > index) {
            line--;
        }
        return line;
    }

    int xOf(int index) {
        int start = starts[lineOf(index)];
        return font.substringWidth(text, start, index - start);
    }

    /** The place between characters that is nearest to a point of a line. */
    int indexAt(int x, int line) {
        line = Math.max(0, Math.min(line, starts.length - 1));
        int index = starts[line];
        int last = line + 1 < starts.length ? starts[line + 1] - 1 : text.length();
        for (; index < last; index++) {
            int width = font.charWidth(text.charAt(index));
            if (x <= width / 2) {
                break;
            }
            x -= width;
        }
        return index;
    }

    /** Draws the characters from one index to another, on a background. */
    void draw(Graphics g, int from, int to, int foreground, int background) {
        DirectGraphics direct = (DirectGraphics) g;
        g.setFont(font);
        for (int line = lineOf(from); line < starts.length && starts[line] < to; line++) {
            int start = Math.max(from, starts[line]);
            int end = Math.min(to, line + 1 < starts.length ? starts[line + 1] : text.length());
            String part = text.substring(start, end).replace('\n', ' ');
            int x = font.substringWidth(text, starts[line], start - starts[line]);
            direct.setARGBColor(background);
            g.fillRect(x, line * font.getHeight(), font.stringWidth(part), font.getHeight());
            direct.setARGBColor(foreground);
            g.drawString(part, x, line * font.getHeight(), 0);
        }
    }

    private static native String shown(TextField field);

    private static native int[] wrap(String text, Font font, int width);
}

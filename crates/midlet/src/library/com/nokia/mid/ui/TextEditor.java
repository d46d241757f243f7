package com.nokia.mid.ui;

import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.TextField;

/** Text on a canvas, which the user edits as in a text field. */
public class TextEditor extends CanvasItem implements S60TextEditor, TextEditorExtensionAccess {
    public static final int DISABLE_SMILEY_MODE = 0x400000;

    /** It holds the text and the caret, and is on no form. */
    private final TextField field;

    private TextEditorListener listener;
    private Font font = Font.getDefaultFont();
    private String initialInputMode;
    private int constraints;
    private int background = 0x00ffffff;
    private int foreground = 0xff000000;
    private int highlightBackground = 0xff000000;
    private int highlightForeground = 0xffffffff;
    private int selectionStart;
    private int selectionEnd;
    private int disabledTouchModes;
    private int preferredTouchMode;
    private boolean focused;
    private boolean multiline;
    private boolean touchEnabled = true;

    private TextEditor(String text, int maxSize, int constraints, int width, int height) {
        super(width, height);
        field = new TextField(null, text, maxSize, constraints & ~DISABLE_SMILEY_MODE);
        this.constraints = constraints;
    }

    public static TextEditor createTextEditor(
            String text, int maxSize, int constraints, int width, int height) {
        return new TextEditor(text, maxSize, constraints, width, height);
    }

    public static TextEditor createTextEditor(int maxSize, int constraints, int width, int rows) {
        int height = rows * Font.getDefaultFont().getHeight();
        TextEditor editor = new TextEditor(null, maxSize, constraints, width, height);
        editor.multiline = rows > 1;
        return editor;
    }

    public boolean hasFocus() {
        return focused;
    }

    public void setFocus(boolean focused) {
        this.focused = focused;
        begin(field);
        changed();
    }

    public String getContent() {
        return field.getString();
    }

    public void setContent(String content) {
        field.setString(content);
        select(0, 0);
    }

    public void insert(String text, int position) {
        field.insert(text, position);
        select(0, 0);
    }

    public void delete(int offset, int length) {
        field.delete(offset, length);
        select(0, 0);
    }

    public int size() {
        return field.size();
    }

    public int getMaxSize() {
        return field.getMaxSize();
    }

    public int setMaxSize(int maxSize) {
        int granted = field.setMaxSize(maxSize);
        select(0, 0);
        return granted;
    }

    public int getConstraints() {
        return constraints;
    }

    public void setConstraints(int constraints) {
        field.setConstraints(constraints & ~DISABLE_SMILEY_MODE);
        this.constraints = constraints;
        select(0, 0);
    }

    public String getInitialInputMode() {
        return initialInputMode;
    }

    public void setInitialInputMode(String characterSubset) {
        field.setInitialInputMode(characterSubset);
        initialInputMode = characterSubset;
    }

    public int getCaretPosition() {
        return field.getCaretPosition();
    }

    public void setCaret(int index) {
        setSelection(index, 0);
    }

    public void setCaretXY(int x, int y) {
        EditorLines lines = lines();
        int line = (y + scrollY(lines)) / font.getHeight();
        moveCaret(field, lines.indexAt(x + scrollX(lines), line));
        select(0, 0);
    }

    public String getSelection() {
        return getContent().substring(selectionStart, selectionEnd);
    }

    public void setSelection(int index, int length) {
        if (index < 0 || length < 0 || length > size() - index) {
            throw new StringIndexOutOfBoundsException();
        }
        moveCaret(field, index + length);
        select(index, index + length);
    }

    public boolean isMultiline() {
        return multiline;
    }

    public void setMultiline(boolean multiline) {
        this.multiline = multiline;
        changed();
    }

    public Font getFont() {
        return font;
    }

    public void setFont(Font font) {
        this.font = font == null ? Font.getDefaultFont() : font;
        changed();
    }

    public int getBackgroundColor() {
        return background;
    }

    public void setBackgroundColor(int argb) {
        background = argb;
        changed();
    }

    public int getForegroundColor() {
        return foreground;
    }

    public void setForegroundColor(int argb) {
        foreground = argb;
        changed();
    }

    public void setHighlightBackgroundColor(int argb) {
        highlightBackground = argb;
        changed();
    }

    public void setHighlightForegroundColor(int argb) {
        highlightForeground = argb;
        changed();
    }

    public int getLineMarginHeight() {
        return 0;
    }

    public int getContentHeight() {
        return lines().count() * font.getHeight();
    }

    public int getVisibleContentPosition() {
        return scrollY(lines());
    }

    public void setTextEditorListener(TextEditorListener listener) {
        this.listener = listener;
    }

    public boolean isTouchEnabled() {
        return touchEnabled;
    }

    public void setTouchEnabled(boolean enabled) {
        touchEnabled = enabled;
    }

    public int getDisabledTouchInputModes() {
        return disabledTouchModes;
    }

    public void setDisabledTouchInputModes(int modes) {
        disabledTouchModes = modes;
    }

    public int getPreferredTouchMode() {
        return preferredTouchMode;
    }

    public void setPreferredTouchMode(int mode) {
        preferredTouchMode = mode;
    }

    public TextEditorTouchControl getTouchControl() {
        return null;
    }

    /** There are no indicators, as the API allows. */
    public int[] getIndicatorSize() {
        return new int[2];
    }

    public void setIndicatorLocation(int x, int y) {}

    public void setIndicatorVisibility(boolean visible) {}

    public void setDefaultIndicators() {}

    void render(Graphics g) {
        DirectGraphics direct = (DirectGraphics) g;
        direct.setARGBColor(background);
        g.fillRect(0, 0, contentWidth, contentHeight);
        EditorLines lines = lines();
        g.translate(-scrollX(lines), -scrollY(lines));
        lines.draw(g, 0, lines.text.length(), foreground, 0);
        lines.draw(g, selectionStart, selectionEnd, highlightForeground, highlightBackground);
        if (focused) {
            int caret = caret(field);
            direct.setARGBColor(foreground);
            g.fillRect(
                    lines.xOf(caret), lines.lineOf(caret) * font.getHeight(), 1, font.getHeight());
        }
    }

    /** Takes the keys that write and steer. Fire and the soft keys stay the canvas's. */
    boolean key(int keyCode, boolean repeated) {
        if (keyCode == FullCanvas.KEY_UP_ARROW || keyCode == FullCanvas.KEY_DOWN_ARROW) {
            stepLine(keyCode == FullCanvas.KEY_UP_ARROW ? -1 : 1);
            return true;
        }
        String before = getContent();
        int caret = caret(field);
        if (keyCode > 0) {
            dropSelection();
        }
        boolean used = press(field, keyCode, repeated);
        if (used || keyCode > 0) {
            edited(before, caret);
        }
        return used || keyCode > 0;
    }

    boolean type(char character) {
        String before = getContent();
        int caret = caret(field);
        if (multiline || character != '\n') {
            dropSelection();
            type(field, character);
            edited(before, caret);
        }
        return true;
    }

    void touch(int x, int y) {
        int caret = caret(field);
        setCaretXY(x, y);
        edited(getContent(), caret);
    }

    private void stepLine(int step) {
        EditorLines lines = lines();
        int caret = caret(field);
        int line = lines.lineOf(caret) + step;
        if (line < 0) {
            tell(TextEditorListener.ACTION_TRAVERSE_PREVIOUS);
        } else if (line >= lines.count()) {
            tell(TextEditorListener.ACTION_TRAVERSE_NEXT);
        } else {
            moveCaret(field, lines.indexAt(lines.xOf(caret), line));
            edited(getContent(), caret);
        }
    }

    private void dropSelection() {
        if (selectionEnd > selectionStart && (constraints & TextField.UNEDITABLE) == 0) {
            delete(selectionStart, selectionEnd - selectionStart);
        }
    }

    private void edited(String before, int caret) {
        select(0, 0);
        int content = before.equals(getContent()) ? 0 : TextEditorListener.ACTION_CONTENT_CHANGE;
        tell(content | (caret == caret(field) ? 0 : TextEditorListener.ACTION_CARET_MOVE));
    }

    private void tell(int actions) {
        TextEditorListener told = listener;
        if (told != null && actions != 0) {
            told.inputAction(this, actions);
        }
    }

    private void select(int start, int end) {
        selectionStart = start;
        selectionEnd = end;
        changed();
    }

    private EditorLines lines() {
        return new EditorLines(field, font, multiline ? contentWidth - 1 : Integer.MAX_VALUE);
    }

    /** The text is scrolled just enough to show the caret. */
    private int scrollX(EditorLines lines) {
        return Math.max(0, lines.xOf(caret(field)) + 1 - contentWidth);
    }

    private int scrollY(EditorLines lines) {
        int top = lines.lineOf(caret(field)) * font.getHeight();
        return Math.max(0, Math.min(top, top + font.getHeight() - contentHeight));
    }

    private static native void begin(TextField field);

    /** Unlike the caret's position in the content, this counts a sign that has no digit yet. */
    private static native int caret(TextField field);

    private static native void moveCaret(TextField field, int index);

    private static native boolean press(TextField field, int keyCode, boolean repeated);

    private static native void type(TextField field, char character);
}

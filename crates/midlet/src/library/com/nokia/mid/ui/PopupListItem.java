package com.nokia.mid.ui;

import java.util.Objects;
import javax.microedition.lcdui.Image;

/** An entry of a popup list, which may have a mark that choosing it turns on and off. */
public class PopupListItem {
    /** The list that it is in, if any. */
    PopupList owner;

    private String text;
    private Image icon;
    private boolean markable;
    private boolean marked;

    public PopupListItem(String text) {
        this(text, null, false, false);
    }

    public PopupListItem(String text, boolean markable) {
        this(text, null, markable, false);
    }

    public PopupListItem(String text, Image icon) {
        this(text, icon, false, false);
    }

    public PopupListItem(String text, Image icon, boolean markable, boolean marked) {
        Objects.requireNonNull(text);
        this.text = text;
        this.icon = icon;
        this.markable = markable;
        this.marked = marked;
    }

    public String getText() {
        return text;
    }

    public void setText(String text) {
        Objects.requireNonNull(text);
        this.text = text;
    }

    public Image getIcon() {
        return icon;
    }

    public void setIcon(Image icon) {
        this.icon = icon;
    }

    public boolean isMarked() {
        return marked;
    }

    public void setMarked(boolean marked) {
        this.marked = marked;
    }

    public boolean hasMarking() {
        return markable;
    }

    public void setHasMarking(boolean markable) {
        this.markable = markable;
    }
}

package com.nokia.mid.ui;

import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Image;

/** A command with an icon. This phone shows its label. */
public class IconCommand extends Command {
    public static final int ICON_ADD_CONTACT = 0;
    public static final int ICON_BACK = 1;
    public static final int ICON_OPTIONS = 2;
    public static final int ICON_SEND_SMS = 3;
    public static final int ICON_OK = 4;

    private int iconId = -1;
    private Image unselected;
    private Image selected;

    public IconCommand(String label, int type, int priority, int iconId) {
        this(label, null, type, priority, iconId);
    }

    public IconCommand(String label, String longLabel, int type, int priority, int iconId) {
        super(label, longLabel, type, priority);
        if (iconId < ICON_ADD_CONTACT || iconId > ICON_OK) {
            throw new IllegalArgumentException("no such icon: " + iconId);
        }
        this.iconId = iconId;
    }

    public IconCommand(String label, Image unselected, Image selected, int type, int priority) {
        this(label, null, unselected, selected, type, priority);
    }

    public IconCommand(
            String label, String longLabel, Image unselected, Image selected, int type,
            int priority) {
        super(label, longLabel, type, priority);
        this.unselected = Image.createImage(unselected);
        this.selected = selected;
    }

    public int getIconId() {
        return iconId;
    }

    public Image getUnselectedIcon() {
        return unselected;
    }

    public Image getSelectedIcon() {
        return selected;
    }
}

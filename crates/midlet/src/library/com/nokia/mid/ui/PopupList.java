package com.nokia.mid.ui;

import candybar.Running;
import java.util.Vector;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.CommandListener;
import javax.microedition.lcdui.Displayable;
import javax.microedition.lcdui.List;

/** A menu. This phone shows it as a list on the whole screen, as it is when it opens. */
public class PopupList extends PopupListItem {
    public static final int CONTEXTUAL_MENU = 0;
    public static final int LIST_DIALOG = 1;

    public static final int TAIL_LEFT = 0;
    public static final int TAIL_RIGHT = 1;
    public static final int TAIL_NONE = 2;
    public static final int TAIL_PARENT = 3;

    private final Vector items = new Vector();
    private PopupListListener listener;
    /** Both are null while it is closed. */
    private List screen;
    private Displayable beneath;

    public PopupList() {
        super("");
    }

    public PopupList(String text) {
        super(text);
    }

    public PopupList(String text, int type) {
        super(text);
        if (type != CONTEXTUAL_MENU && type != LIST_DIALOG) {
            throw new PopupListException("no such type of list: " + type);
        }
    }

    public void setListener(PopupListListener listener) {
        this.listener = listener;
    }

    public void setItemText(String text) {
        setText(text);
    }

    public int size() {
        return items.size();
    }

    public PopupListItem getItem(int index) {
        return (PopupListItem) items.elementAt(index);
    }

    public void appendItem(PopupListItem item) {
        insertItem(item, items.size());
    }

    public void insertItem(PopupListItem item, int index) {
        if (item.owner != null) {
            throw new PopupListException("the item is in a list already");
        }
        items.insertElementAt(item, index);
        item.owner = this;
    }

    public void removeItem(PopupListItem item) {
        if (items.removeElement(item)) {
            item.owner = null;
        }
    }

    public void removeItemAt(int index) {
        removeItem(getItem(index));
    }

    public void setTailStyle(int style) {
        if (style < TAIL_LEFT || style > TAIL_PARENT) {
            throw new IllegalArgumentException("no such style of tail: " + style);
        }
    }

    public void setListYPos(int y) {
        if (y < 0) {
            throw new PopupListException("a position is negative");
        }
    }

    public void setVisible(boolean visible) {
        if (visible && screen == null) {
            open();
        } else if (!visible && screen != null) {
            if (Running.display().getCurrent() == screen) {
                Running.display().setCurrent(beneath);
            }
            screen = null;
            beneath = null;
        }
    }

    private void open() {
        if (items.isEmpty()) {
            throw new IllegalStateException("the list is empty");
        }
        final PopupListItem[] shown = new PopupListItem[items.size()];
        items.copyInto(shown);
        final List list = new List(getText(), List.IMPLICIT);
        for (PopupListItem item : shown) {
            String mark = item.isMarked() ? "[x] " : "[ ] ";
            list.append((item.hasMarking() ? mark : "") + item.getText(), item.getIcon());
        }
        list.addCommand(new Command("Back", Command.BACK, 0));
        list.setCommandListener(new CommandListener() {
            public void commandAction(Command command, Displayable source) {
                close(command == List.SELECT_COMMAND ? shown[list.getSelectedIndex()] : null);
            }
        });
        screen = list;
        beneath = Running.display().getCurrent();
        Running.display().setCurrent(list);
    }

    private void close(PopupListItem chosen) {
        setVisible(false);
        if (chosen instanceof PopupList) {
            ((PopupList) chosen).setVisible(true);
        } else if (chosen != null && chosen.hasMarking()) {
            chosen.setMarked(!chosen.isMarked());
        }
        if (listener != null && chosen == null) {
            listener.listDismissed(this);
        } else if (listener != null) {
            listener.itemSelected(this, chosen);
        }
    }
}

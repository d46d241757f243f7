package com.nokia.mid.ui;

/** Hears how the user leaves a popup list. */
public interface PopupListListener {
    void itemSelected(PopupList list, PopupListItem item);

    void listDismissed(PopupList list);
}

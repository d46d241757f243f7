package com.nokia.mid.ui;

import candybar.Missing;

/** A note that is only pretended, since this phone has no home screen. */
final class UnseenNotification extends SoftNotification {
    private static int posted;

    private int id;

    UnseenNotification(int id) {
        this.id = id;
    }

    public int getId() {
        return id;
    }

    public void post() {
        Missing.report("notes on the home screen");
        if (id < 0) {
            id = ++posted;
        }
    }

    public void remove() {
        id = -1;
    }

    public void setListener(SoftNotificationListener listener) {}

    public void setText(String text, String groupText) {}

    public void setSoftkeyLabels(String first, String second) {}

    public void setImage(byte[] file) {}
}

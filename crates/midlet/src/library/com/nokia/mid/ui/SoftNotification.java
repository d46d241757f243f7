package com.nokia.mid.ui;

/** A note on the phone's home screen. */
public abstract class SoftNotification {
    protected SoftNotification() {}

    public static SoftNotification newInstance() {
        return new UnseenNotification(-1);
    }

    public static SoftNotification newInstance(int id) {
        return new UnseenNotification(id);
    }

    public abstract int getId();

    public abstract void post() throws SoftNotificationException;

    public abstract void remove() throws SoftNotificationException;

    public abstract void setListener(SoftNotificationListener listener);

    public abstract void setText(String text, String groupText) throws SoftNotificationException;

    public abstract void setSoftkeyLabels(String first, String second)
            throws SoftNotificationException;
    public abstract void setImage(byte[] file) throws SoftNotificationException;
}

package com.nokia.mid.ui;

/** Hears what the user does with a note. */
public interface SoftNotificationListener {
    void notificationSelected(SoftNotification notification);

    void notificationDismissed(SoftNotification notification);
}

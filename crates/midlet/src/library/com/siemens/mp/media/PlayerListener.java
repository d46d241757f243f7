package com.siemens.mp.media;

/** Hears what happens to a player, a little later and in order. */
public interface PlayerListener {
    String STARTED = javax.microedition.media.PlayerListener.STARTED;
    String STOPPED = javax.microedition.media.PlayerListener.STOPPED;
    String END_OF_MEDIA = javax.microedition.media.PlayerListener.END_OF_MEDIA;
    String DURATION_UPDATED = javax.microedition.media.PlayerListener.DURATION_UPDATED;
    String DEVICE_UNAVAILABLE = javax.microedition.media.PlayerListener.DEVICE_UNAVAILABLE;
    String DEVICE_AVAILABLE = javax.microedition.media.PlayerListener.DEVICE_AVAILABLE;
    String VOLUME_CHANGED = javax.microedition.media.PlayerListener.VOLUME_CHANGED;
    String ERROR = javax.microedition.media.PlayerListener.ERROR;
    String CLOSED = javax.microedition.media.PlayerListener.CLOSED;
    String STOPPED_AT_TIME = javax.microedition.media.PlayerListener.STOPPED_AT_TIME;
    String SIZE_CHANGED = javax.microedition.media.PlayerListener.SIZE_CHANGED;
    String RECORD_STARTED = javax.microedition.media.PlayerListener.RECORD_STARTED;
    String RECORD_STOPPED = javax.microedition.media.PlayerListener.RECORD_STOPPED;
    String RECORD_ERROR = javax.microedition.media.PlayerListener.RECORD_ERROR;
    String BUFFERING_STARTED = javax.microedition.media.PlayerListener.BUFFERING_STARTED;
    String BUFFERING_STOPPED = javax.microedition.media.PlayerListener.BUFFERING_STOPPED;

    void playerUpdate(Player player, String event, Object eventData);
}

package com.siemens.mp.media;

import candybar.MediaPlayer;
import com.siemens.mp.media.control.ToneControl;
import com.siemens.mp.media.control.VolumeControl;
import java.util.Vector;

/** A MIDP player under Siemens' names. It is its own controls. */
final class Relay
        implements Player, VolumeControl, ToneControl, javax.microedition.media.PlayerListener {
    private final MediaPlayer player;
    private final Vector listeners = new Vector(1);

    Relay(javax.microedition.media.Player player) {
        this.player = (MediaPlayer) player;
        player.addPlayerListener(this);
    }

    public void realize() {
        player.realize();
    }

    public void prefetch() {
        player.prefetch();
    }

    public void start() throws MediaException {
        try {
            player.start();
        } catch (javax.microedition.media.MediaException failure) {
            throw new MediaException(failure.getMessage());
        }
    }

    public void stop() {
        player.stop();
    }

    public void deallocate() {
        player.deallocate();
    }

    public void close() {
        player.close();
    }

    public TimeBase getTimeBase() {
        return Manager.getSystemTimeBase();
    }

    public void setTimeBase(TimeBase master) throws MediaException {
        if (master != null && master != getTimeBase()) {
            throw new MediaException("a player follows only the system's time base");
        }
    }

    public long setMediaTime(long now) {
        return player.setMediaTime(now);
    }

    public long getMediaTime() {
        return player.getMediaTime();
    }

    public int getState() {
        return player.getState();
    }

    public long getDuration() {
        return player.getDuration();
    }

    public String getContentType() {
        return player.getContentType();
    }

    public void setLoopCount(int count) {
        player.setLoopCount(count);
    }

    public Control[] getControls() {
        return new Control[] {getControl("VolumeControl")};
    }

    public Control getControl(String type) {
        String name = type == null ? null : type.substring(type.lastIndexOf('.') + 1);
        boolean found = player.getControl(name) != null;
        return found && (name.equals("VolumeControl") || name.equals("ToneControl")) ? this : null;
    }

    public void setMute(boolean mute) {
        volume().setMute(mute);
    }

    public boolean isMuted() {
        return volume().isMuted();
    }

    public int setLevel(int level) {
        return volume().setLevel(level);
    }

    public int getLevel() {
        return volume().getLevel();
    }

    public void setSequence(byte[] sequence) {
        ((javax.microedition.media.control.ToneControl) player.getControl("ToneControl"))
                .setSequence(sequence);
    }

    public void addPlayerListener(PlayerListener listener) {
        if (listener != null && !listeners.contains(listener)) {
            listeners.addElement(listener);
        }
    }

    public void removePlayerListener(PlayerListener listener) {
        listeners.removeElement(listener);
    }

    public void playerUpdate(javax.microedition.media.Player source, String event, Object data) {
        PlayerListener[] audience;
        synchronized (listeners) {
            audience = new PlayerListener[listeners.size()];
            listeners.copyInto(audience);
        }
        for (PlayerListener listener : audience) {
            listener.playerUpdate(this, event, event == VOLUME_CHANGED ? this : data);
        }
    }

    private javax.microedition.media.control.VolumeControl volume() {
        return player.volume();
    }
}

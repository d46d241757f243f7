package com.samsung.util;

import candybar.Running;
import candybar.Tune;
import java.io.IOException;

/** A sound file, of which one plays at a time. Its bytes say what type it is. */
public class AudioClip {
    public static final int TYPE_MMF = 1;
    public static final int TYPE_MP3 = 2;
    public static final int TYPE_MIDI = 3;

    private static final int MAX_LOOPS = 255;
    private static final int MAX_VOLUME = 5;

    private static Tune latest;

    private final Tune tune;
    private boolean paused;

    public AudioClip(int type, String name) throws IOException {
        tune = new Tune(Running.resource(name), null);
    }

    public AudioClip(int type, byte[] data, int offset, int length) {
        if (offset < 0 || length < 0 || length > data.length - offset) {
            throw new ArrayIndexOutOfBoundsException();
        }
        byte[] file = new byte[length];
        System.arraycopy(data, offset, file, 0, length);
        tune = new Tune(file, null);
    }

    public static boolean isSupported() {
        return true;
    }

    public void play(int loop, int volume) {
        if (loop < 0 || loop > MAX_LOOPS || volume < 0 || volume > MAX_VOLUME) {
            throw new IllegalArgumentException("cannot play " + loop + " times at " + volume);
        }
        paused = false;
        takeChannel(tune);
        tune.setVolume(volume, MAX_VOLUME);
        tune.play(loop);
    }

    public void stop() {
        paused = false;
        tune.stop();
    }

    public void pause() {
        paused |= tune.isPlaying();
        tune.stop();
    }

    public void resume() {
        if (paused) {
            paused = false;
            takeChannel(tune);
            tune.resume();
        }
    }

    private static synchronized void takeChannel(Tune next) {
        if (latest != null) {
            latest.stop();
        }
        latest = next;
    }
}

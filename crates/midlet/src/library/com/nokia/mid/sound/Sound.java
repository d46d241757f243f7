package com.nokia.mid.sound;

import candybar.MediaPlayer;
import candybar.Tune;

/** A beep, a ringing tone or a recording. One tone and one recording can play at a time. */
public class Sound {
    public static final int FORMAT_TONE = 1;
    public static final int FORMAT_WAV = 5;
    public static final int SOUND_PLAYING = 0;
    public static final int SOUND_STOPPED = 1;
    public static final int SOUND_UNINITIALIZED = 3;

    private static final int MAX_FREQUENCY = 13288;
    private static final int MAX_GAIN = 255;

    /** What each format played last. It is also the lock of all sounds. */
    private static final Tune[] LATEST = new Tune[FORMAT_WAV + 1];

    private final SoundEvents events = new SoundEvents(this);

    /** Null while it is uninitialized. */
    private Tune tune;

    private int format;
    private int gain = MAX_GAIN;
    private boolean played;

    public Sound(byte[] data, int type) {
        load(data, type);
    }

    public Sound(int frequency, long duration) {
        load(beep(frequency, duration), FORMAT_TONE);
    }

    public static int getConcurrentSoundCount(int type) {
        checkFormat(type);
        return 1;
    }

    public static int[] getSupportedFormats() {
        return new int[] {FORMAT_TONE, FORMAT_WAV};
    }

    public void init(byte[] data, int type) {
        synchronized (LATEST) {
            unload();
            load(data, type);
        }
    }

    public void init(int frequency, long duration) {
        synchronized (LATEST) {
            unload();
            load(beep(frequency, duration), FORMAT_TONE);
        }
    }

    public int getState() {
        synchronized (LATEST) {
            if (tune == null) {
                return SOUND_UNINITIALIZED;
            }
            return tune.isPlaying() ? SOUND_PLAYING : SOUND_STOPPED;
        }
    }

    public void play(int loop) {
        if (loop < 0) {
            throw new IllegalArgumentException("a loop count cannot be " + loop);
        }
        synchronized (LATEST) {
            if (tune != null) {
                takeChannel();
                played = true;
                tune.play(loop);
            }
        }
    }

    public void stop() {
        synchronized (LATEST) {
            if (tune != null) {
                tune.stop();
            }
        }
    }

    public void resume() {
        synchronized (LATEST) {
            if (tune != null && played && !tune.isPlaying()) {
                takeChannel();
                if (format == FORMAT_TONE) {
                    tune.rewind();
                }
                tune.resume();
            }
        }
    }

    public void release() {
        synchronized (LATEST) {
            unload();
        }
    }

    public void setGain(int gain) {
        synchronized (LATEST) {
            this.gain = Math.max(0, Math.min(gain, MAX_GAIN));
            if (tune != null) {
                tune.setVolume(this.gain, MAX_GAIN);
            }
        }
    }

    public int getGain() {
        return gain;
    }

    public void setSoundListener(SoundListener listener) {
        events.listener = listener;
    }

    /** The bytes say what they are, and any that cannot be read play as silence. */
    private void load(byte[] data, int type) {
        checkFormat(type);
        tune = new Tune(data, events);
        tune.setVolume(gain, MAX_GAIN);
        format = type;
        played = false;
    }

    private void unload() {
        if (tune != null) {
            tune.close();
            if (LATEST[format] == tune) {
                LATEST[format] = null;
            }
            tune = null;
        }
    }

    private void takeChannel() {
        if (LATEST[format] != null) {
            LATEST[format].stop();
        }
        LATEST[format] = tune;
    }

    private static byte[] beep(int frequency, long duration) {
        if (frequency < 0 || frequency > MAX_FREQUENCY || duration <= 0) {
            throw new IllegalArgumentException(
                    "no tone is " + frequency + " Hz for " + duration + " ms");
        }
        return MediaPlayer.beep(frequency, duration);
    }

    private static void checkFormat(int type) {
        if (type != FORMAT_TONE && type != FORMAT_WAV) {
            throw new IllegalArgumentException("no such sound format: " + type);
        }
    }
}

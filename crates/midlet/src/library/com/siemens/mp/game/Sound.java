package com.siemens.mp.game;

import candybar.MediaPlayer;
import candybar.Tune;

/** Beeps, each of which cuts the last one short. */
public class Sound {
    private static Tune latest;

    public static synchronized void playTone(int frequency, int duration) {
        if (latest != null) {
            latest.stop();
        }
        if (duration > 0) {
            latest = new Tune(MediaPlayer.beep(frequency, duration), null);
            latest.play(1);
        }
    }
}

package com.motorola.game;

import candybar.Tune;

/** A tune that a GameScreen plays. */
public class BackgroundMusic {
    final Tune tune;

    private BackgroundMusic(Tune tune) {
        this.tune = tune;
    }

    public static BackgroundMusic createBackgroundMusic(String resource) {
        return new BackgroundMusic(SoundEffect.load(resource));
    }
}

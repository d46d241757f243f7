package com.motorola.game;

import candybar.Running;
import candybar.Tune;
import java.io.IOException;

/** A sound that a GameScreen plays over its music. */
public class SoundEffect {
    final Tune tune;

    private SoundEffect(Tune tune) {
        this.tune = tune;
    }

    public static SoundEffect createSoundEffect(String resource) {
        return new SoundEffect(load(resource));
    }

    static Tune load(String resource) {
        try {
            return new Tune(Running.resource(resource), null);
        } catch (IOException absent) {
            throw new FileFormatNotSupportedException(absent);
        }
    }
}

package com.motorola.game;

import java.util.Vector;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.game.GameCanvas;

/** The forerunner of MIDP's GameCanvas, which also plays the game's sounds. */
public abstract class GameScreen extends GameCanvas {
    public static final int UP_KEY = 0x1;
    public static final int DOWN_KEY = 0x2;
    public static final int LEFT_KEY = 0x4;
    public static final int RIGHT_KEY = 0x8;
    public static final int FIRE_KEY = 0x10;
    public static final int GAME_A_KEY = 0x20;
    public static final int GAME_B_KEY = 0x40;
    public static final int GAME_C_KEY = 0x80;
    public static final int GAME_D_KEY = 0x100;

    public static final int VOLUME_MIN = 0;
    public static final int VOLUME_MAX = 100;
    public static final int PRIORITY_MIN = 0;
    public static final int PRIORITY_MAX = 100;

    /** The game action of each bit of the key states. */
    private static final int[] ACTIONS = {UP,     DOWN,   LEFT,   RIGHT, FIRE,
                                          GAME_A, GAME_B, GAME_C, GAME_D};
    private static final int MAX_EFFECTS = 8;

    private static BackgroundMusic music;

    /** Those that were played last, from the oldest. */
    private final Vector effects = new Vector();

    public GameScreen() {
        super(false);
    }

    public static int getDisplayColor(int color) {
        if (color >>> 24 != 0) {
            throw new IllegalArgumentException("no such colour: " + color);
        }
        return color;
    }

    public int getKeyStates() {
        int pressed = super.getKeyStates();
        int states = 0;
        for (int bit = 0; bit < ACTIONS.length; bit++) {
            states |= (pressed >> ACTIONS[bit] & 1) << bit;
        }
        return states;
    }

    public void enableKeyEvents(boolean enabled) {
        suppressGameKeys(this, !enabled);
    }

    public boolean soundEffectsSupported() {
        return true;
    }

    public boolean backgroundMusicSupported() {
        return true;
    }

    public int getMaxSoundsSupported() {
        return MAX_EFFECTS;
    }

    public void playSoundEffect(SoundEffect effect, int volume, int priority) {
        synchronized (effects) {
            effects.removeElement(effect);
            if (effects.size() == MAX_EFFECTS) {
                stopOldestEffect();
            }
            effect.tune.setVolume(volume, VOLUME_MAX);
            effect.tune.play(1);
            effects.addElement(effect);
        }
    }

    public void stopAllSoundEffects() {
        synchronized (effects) {
            while (!effects.isEmpty()) {
                stopOldestEffect();
            }
        }
    }

    /** Null only stops the music. */
    public void playBackgroundMusic(BackgroundMusic next, boolean loop) {
        if (music != null) {
            music.tune.stop();
        }
        music = next;
        if (next != null) {
            next.tune.play(loop ? 0 : 1);
        }
    }

    private void stopOldestEffect() {
        ((SoundEffect) effects.firstElement()).tune.stop();
        effects.removeElementAt(0);
    }

    private static native void suppressGameKeys(Canvas canvas, boolean suppress);
}

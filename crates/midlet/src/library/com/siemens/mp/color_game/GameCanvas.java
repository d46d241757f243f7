package com.siemens.mp.color_game;

/** The forerunner of MIDP's GameCanvas, with the same methods and keys. */
public abstract class GameCanvas extends javax.microedition.lcdui.game.GameCanvas {
    protected GameCanvas(boolean suppressKeyEvents) {
        super(suppressKeyEvents);
    }
}

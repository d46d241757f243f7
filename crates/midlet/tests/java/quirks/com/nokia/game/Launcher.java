package com.nokia.game;

import javax.microedition.midlet.MIDlet;

/** A game's own code in a maker's package, with the startApp that its MIDlet inherits. */
public abstract class Launcher extends MIDlet {
    protected abstract void play() throws Exception;

    protected void startApp() {
        try {
            play();
        } catch (Exception thrown) {
            System.out.println(thrown);
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

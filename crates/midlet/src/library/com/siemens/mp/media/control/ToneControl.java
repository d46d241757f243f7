package com.siemens.mp.media.control;

import com.siemens.mp.media.Control;

/** Gives a tone player its sequence, in MIDP's syntax. */
public interface ToneControl extends Control {
    byte VERSION = javax.microedition.media.control.ToneControl.VERSION;
    byte TEMPO = javax.microedition.media.control.ToneControl.TEMPO;
    byte RESOLUTION = javax.microedition.media.control.ToneControl.RESOLUTION;
    byte BLOCK_START = javax.microedition.media.control.ToneControl.BLOCK_START;
    byte BLOCK_END = javax.microedition.media.control.ToneControl.BLOCK_END;
    byte PLAY_BLOCK = javax.microedition.media.control.ToneControl.PLAY_BLOCK;
    byte SET_VOLUME = javax.microedition.media.control.ToneControl.SET_VOLUME;
    byte REPEAT = javax.microedition.media.control.ToneControl.REPEAT;
    byte C4 = javax.microedition.media.control.ToneControl.C4;
    byte SILENCE = javax.microedition.media.control.ToneControl.SILENCE;

    void setSequence(byte[] sequence);
}

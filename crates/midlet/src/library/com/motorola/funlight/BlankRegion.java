package com.motorola.funlight;

import candybar.Missing;

/** The region that stands for lights that the phone lacks. */
final class BlankRegion implements Region {
    public int getID() {
        return FunLight.BLANK;
    }

    public int getColor() {
        return FunLight.OFF;
    }

    public int setColor(int rgb) {
        Missing.lights();
        return FunLight.QUEUED;
    }

    public int setColor(byte red, byte green, byte blue) {
        return setColor(0);
    }

    public int getControl() {
        return FunLight.QUEUED;
    }

    public void releaseControl() {}

    public String toString() {
        return "Blank";
    }
}

package com.motorola.funlight;

/** A part of the phone that lights up. */
public interface Region {
    int getID();

    int getColor();

    int setColor(int rgb);

    int setColor(byte red, byte green, byte blue);

    int getControl();

    void releaseControl();

    String toString();
}

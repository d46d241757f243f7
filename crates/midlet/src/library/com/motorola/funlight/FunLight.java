package com.motorola.funlight;

/** Coloured lights. This phone has only the blank region, which ignores everything. */
public class FunLight {
    public static final int BLANK = 0;

    public static final int SUCCESS = 0;
    public static final int QUEUED = 1;
    public static final int IGNORED = 2;

    public static final int OFF = 0x000000;
    public static final int ON = 0xffffff;
    public static final int BLACK = 0x000000;
    public static final int BLUE = 0x0000ff;
    public static final int GREEN = 0x00ff00;
    public static final int CYAN = 0x00ffff;
    public static final int RED = 0xff0000;
    public static final int MAGENTA = 0xff00ff;
    public static final int YELLOW = 0xffff00;
    public static final int WHITE = 0xffffff;

    private static final Region NOWHERE = new BlankRegion();

    private FunLight() {}

    public static Region getRegion(int id) {
        return NOWHERE;
    }

    /** Not null, which the API allows but games do not expect. */
    public static Region[] getRegions() {
        return new Region[] {NOWHERE};
    }

    public static int[] getRegionsIDs() {
        return new int[] {BLANK};
    }

    public static int getControl() {
        return QUEUED;
    }

    public static void releaseControl() {}

    public static int setColor(int rgb) {
        return NOWHERE.setColor(rgb);
    }

    public static int setColor(byte red, byte green, byte blue) {
        return NOWHERE.setColor(red, green, blue);
    }
}

package com.nokia.mid.ui;

import candybar.Missing;
import candybar.Running;
import javax.microedition.lcdui.Image;

/** A row of tabs below every screen. It keeps its settings, and is never shown. */
public class CategoryBar {
    public static final int DEFAULT_BACKGROUND = -1;
    public static final int DEFAULT_HIGHLIGHT_COLOUR = -1;
    public static final int IMAGE_TYPE_BACKGROUND = 1;
    public static final int IMAGE_TYPE_ICON = 2;
    public static final int ELEMENT_MODE_STAY_SELECTED = 0;
    public static final int ELEMENT_MODE_RELEASE_SELECTED = 1;

    private static final int SIDE = 44;
    private static final int MAX_ELEMENTS = 15;

    private final int count;
    private int mode;
    private int selected;
    private boolean visible;

    public CategoryBar(IconCommand[] elements, boolean useLongLabel) {
        this(elements, ELEMENT_MODE_STAY_SELECTED);
    }

    public CategoryBar(IconCommand[] elements, boolean useLongLabel, int mode) {
        this(elements, mode);
    }

    public CategoryBar(Image[] icons, Image[] selectedIcons, String[] labels) {
        this(labels, ELEMENT_MODE_STAY_SELECTED);
    }

    public CategoryBar(Image[] icons, Image[] selectedIcons, String[] labels, int mode) {
        this(labels, mode);
    }

    private CategoryBar(Object[] elements, int mode) {
        require(elements != null && elements.length > 0, "a bar needs elements");
        count = elements.length;
        setMode(mode);
    }

    public static int getBestImageWidth(int imageType) {
        return imageType == IMAGE_TYPE_BACKGROUND ? Running.screenWidth()
                                                  : getBestImageHeight(imageType);
    }

    public static int getBestImageHeight(int imageType) {
        require(imageType == IMAGE_TYPE_BACKGROUND || imageType == IMAGE_TYPE_ICON, "no such type");
        return SIDE;
    }

    public static int getMaxElements() {
        return MAX_ELEMENTS;
    }

    public static int[] getDefaultBoundingBox() {
        return new int[] {0, Running.screenHeight(), Running.screenWidth(), 0};
    }

    public static void suppressSizeChanged(boolean suppress) {}

    public int getMode() {
        return mode;
    }

    public void setMode(int mode) {
        require(mode == ELEMENT_MODE_STAY_SELECTED || mode == ELEMENT_MODE_RELEASE_SELECTED,
                "no such mode");
        this.mode = mode;
    }

    public int getSelectedIndex() {
        return mode == ELEMENT_MODE_STAY_SELECTED ? selected : -1;
    }

    public void setSelectedIndex(int index) {
        checkIndex(index);
        selected = index;
    }

    public boolean getVisibility() {
        return visible;
    }

    public void setVisibility(boolean visible) {
        if (visible) {
            Missing.report("a category bar");
        }
        this.visible = visible;
    }

    public void setElementProperties(int index, IconCommand element, boolean useLongLabel) {
        checkIndex(index);
    }

    public void setElementProperties(int index, Image icon, Image selectedIcon, String label) {
        checkIndex(index);
    }

    public void setElementListener(ElementListener listener) {}

    public void setBackgroundImage(Image image) {}

    public void setBackgroundColour(int colour) {}

    public void setHighlightColour(int colour) {}

    public void setTransitionSupport(boolean supported) {}

    private void checkIndex(int index) {
        require(index >= 0 && index < count, "no such element");
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}

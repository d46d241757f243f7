package javax.microedition.lcdui;

import java.util.Vector;

/** Elements to choose from, in a form. */
public class ChoiceGroup extends Item implements Choice {
    /** Also the lock that keeps them in step with the phone's. */
    private final Vector elements = new Vector();

    private int fitPolicy;

    public ChoiceGroup(String label, int type) {
        this(label, type, new String[0], null);
    }

    public ChoiceGroup(String label, int type, String[] texts, Image[] images) {
        this(label, type, texts, images, IMPLICIT);
    }

    ChoiceGroup(String label, int type, String[] texts, Image[] images, int forbiddenType) {
        super(label);
        if (type < EXCLUSIVE || type > POPUP || type == forbiddenType) {
            throw new IllegalArgumentException("no such type of choice here: " + type);
        }
        int count = texts.length;
        if (images != null && images.length != count) {
            throw new IllegalArgumentException("there must be as many images as texts");
        }
        start(type);
        for (int i = 0; i < count; i++) {
            add(i, texts[i], images == null ? null : images[i]);
        }
    }

    public int size() {
        return elements.size();
    }

    public String getString(int index) {
        return element(index).text;
    }

    public Image getImage(int index) {
        return element(index).image;
    }

    public int append(String text, Image image) {
        synchronized (elements) {
            add(elements.size(), text, image);
            return elements.size() - 1;
        }
    }

    public void insert(int index, String text, Image image) {
        add(index, text, image);
    }

    public void delete(int index) {
        synchronized (elements) {
            remove(index);
            elements.removeElementAt(index);
        }
    }

    public void deleteAll() {
        synchronized (elements) {
            clear();
            elements.removeAllElements();
        }
    }

    public void set(int index, String text, Image image) {
        synchronized (elements) {
            Font font = element(index).font;
            ChoiceElement element = new ChoiceElement(text, image);
            element.font = font;
            put(index, element, true);
            elements.setElementAt(element, index);
        }
    }

    public native boolean isSelected(int index);

    public native int getSelectedIndex();

    public native int getSelectedFlags(boolean[] flags);

    public native void setSelectedIndex(int index, boolean selected);

    public native void setSelectedFlags(boolean[] flags);

    public int getFitPolicy() {
        return fitPolicy;
    }

    public void setFitPolicy(int fitPolicy) {
        if (fitPolicy < TEXT_WRAP_DEFAULT || fitPolicy > TEXT_WRAP_OFF) {
            throw new IllegalArgumentException("no such fit policy: " + fitPolicy);
        }
        this.fitPolicy = fitPolicy;
        putWraps(fitPolicy != TEXT_WRAP_OFF);
    }

    public Font getFont(int index) {
        Font font = element(index).font;
        return font == null ? Font.getDefaultFont() : font;
    }

    public void setFont(int index, Font font) {
        synchronized (elements) {
            element(index).font = font;
            putFont(index, font);
        }
    }

    private ChoiceElement element(int index) {
        return (ChoiceElement) elements.elementAt(index);
    }

    private void add(int index, String text, Image image) {
        ChoiceElement element = new ChoiceElement(text, image);
        synchronized (elements) {
            put(index, element, false);
            elements.insertElementAt(element, index);
        }
    }

    private native void start(int type);

    private native void put(int index, ChoiceElement element, boolean replace);

    private native void putFont(int index, Font font);

    private native void putWraps(boolean wraps);

    private native void remove(int index);

    private native void clear();
}

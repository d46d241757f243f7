package javax.microedition.lcdui;

/** Hears of the changes that the user makes to a form's items. */
public interface ItemStateListener {
    void itemStateChanged(Item item);
}

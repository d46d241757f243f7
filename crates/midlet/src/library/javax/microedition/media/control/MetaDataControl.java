package javax.microedition.media.control;

import javax.microedition.media.Control;

/** A file's title, author and the like. No player here has one. */
public interface MetaDataControl extends Control {
    String AUTHOR_KEY = "author";
    String COPYRIGHT_KEY = "copyright";
    String DATE_KEY = "date";
    String TITLE_KEY = "title";

    String[] getKeys();

    String getKeyValue(String key);
}

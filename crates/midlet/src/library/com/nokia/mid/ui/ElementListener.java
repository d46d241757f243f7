package com.nokia.mid.ui;

/** Hears which element of a category bar the user chose. */
public interface ElementListener {
    int BACK = -1;

    void notifyElementSelected(CategoryBar bar, int index);
}

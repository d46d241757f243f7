package com.nokia.mid.ui.locale;

/** Hears when the phone's language changes. */
public interface LocaleListener {
    void localeChanged(Locale locale);
}

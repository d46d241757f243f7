package com.nokia.mid.ui.locale;

/** A language and a country. */
public interface Locale {
    String getLanguage();

    String getCountry();

    boolean equals(Object other);
}

package com.nokia.mid.ui.locale;

/** The phone's one locale, which never changes. */
public class LocaleManager {
    private static final LocaleManager ONLY = new LocaleManager();

    private final Locale locale = new Locale() {
        private final String tag = System.getProperty("microedition.locale") + "--";
        private final int dash = tag.indexOf('-');

        public String getLanguage() {
            return tag.substring(0, dash);
        }

        public String getCountry() {
            return tag.substring(dash + 1, tag.indexOf('-', dash + 1));
        }
    };

    private LocaleManager() {}

    public static LocaleManager getInstance() {
        return ONLY;
    }

    public Locale getDefaultLocale() {
        return locale;
    }

    public Locale[] getAvailableLocales() {
        return new Locale[] {locale};
    }

    public void addLocaleListener(LocaleListener listener) {}

    public void removeLocaleListener(LocaleListener listener) {}
}

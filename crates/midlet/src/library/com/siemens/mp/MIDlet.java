package com.siemens.mp;

import candybar.Running;
import javax.microedition.io.ConnectionNotFoundException;

/** The running MIDlet's own methods, for code that does not have it at hand. */
public class MIDlet {
    public static void notifyDestroyed() {
        Running.midlet.notifyDestroyed();
    }

    public static void notifyPaused() {
        Running.midlet.notifyPaused();
    }

    public static String getAppProperty(String key) {
        return Running.midlet.getAppProperty(key);
    }

    public static boolean platformRequest(String url)
            throws ConnectionNotFoundException, NotAllowedException {
        return Running.midlet.platformRequest(url);
    }

    public static String[] getSupportedProtocols() {
        return new String[] {"http"};
    }
}

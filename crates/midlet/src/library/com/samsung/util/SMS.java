package com.samsung.util;

import candybar.Radio;
import java.io.IOException;

/** Messages, which are never sent. */
public class SMS {
    public static boolean isSupported() {
        return true;
    }

    public static void send(SM message) {
        try {
            Radio.sendMessage("sms://" + message.getDestAddress());
        } catch (IOException unsent) {
            // This API never tells of a failure.
        }
    }
}

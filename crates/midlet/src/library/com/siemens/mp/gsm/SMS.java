package com.siemens.mp.gsm;

import candybar.Radio;
import com.siemens.mp.NotAllowedException;
import java.io.IOException;

/** Messages, which are never sent. */
public class SMS {
    public static int send(String number, String text) throws IOException, NotAllowedException {
        return send(number, text == null ? null : text.getBytes());
    }

    public static int send(String number, byte[] data) throws IOException, NotAllowedException {
        if (number == null || data == null) {
            throw new IllegalArgumentException("a message needs a number and a text");
        }
        Radio.sendMessage("sms://" + number);
        return data.length;
    }
}

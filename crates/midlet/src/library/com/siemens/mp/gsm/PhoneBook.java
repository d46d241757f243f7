package com.siemens.mp.gsm;

import com.siemens.mp.NotAllowedException;

/** The missed calls, of which there are none. */
public class PhoneBook {
    public static String[] getMDN() throws NotAllowedException {
        return null;
    }
}

package com.siemens.mp.gsm;

import candybar.Missing;
import com.siemens.mp.NotAllowedException;

/** Calls, which are never made. */
public class Call {
    public static void start(String number) throws NotAllowedException {
        Missing.report("a telephone call");
        throw new NotAllowedException("calls are not allowed");
    }
}

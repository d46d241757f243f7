package com.siemens.mp.io;

import candybar.Missing;
import com.siemens.mp.NotAllowedException;

/** A link to another phone, by infrared or SMS, on which nothing goes or comes. */
public class Connection {
    private ConnectionListener listener;

    public Connection(String address) {}

    public void send(byte[] data) throws NotAllowedException {
        Missing.report("a link to another phone");
    }

    public ConnectionListener getListener() {
        return listener;
    }

    public void setListener(ConnectionListener listener) {
        this.listener = listener;
    }
}

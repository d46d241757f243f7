package com.siemens.mp.io;

/** Would hear what comes over a connection. */
public interface ConnectionListener {
    void receiveData(byte[] data);
}

package candybar;

import java.io.IOException;
import java.io.InterruptedIOException;
import javax.bluetooth.BluetoothStateException;

/** How the radios fail: Bluetooth is off, no SMS leaves, and there may be no signal. */
public final class Radio {
    /** Games expect an answer to take a while, and some try again in a loop with no pause. */
    private static final int ATTEMPT_MILLIS = 200;

    private Radio() {}

    public static BluetoothStateException bluetoothIsOff() {
        Missing.report("Bluetooth (it is switched off)");
        return new BluetoothStateException("Bluetooth is switched off");
    }

    /** Looks for the network for a moment, and gives the failure to throw. */
    static IOException noSignal() throws InterruptedIOException {
        Missing.report("a network (the phone has no signal)");
        attempt();
        return new IOException("no signal");
    }

    /** No game may open the user's computer to others. */
    static IOException cannotListen() throws InterruptedIOException {
        Missing.report("listening for connections");
        attempt();
        return new IOException("this phone takes no connections");
    }

    public static void sendMessage(String address) throws IOException {
        boolean seemsSent = pretendToSend(address);
        attempt();
        if (!seemsSent) {
            throw new IOException("the message was not sent");
        }
    }

    private static void attempt() throws InterruptedIOException {
        try {
            Thread.sleep(ATTEMPT_MILLIS);
        } catch (InterruptedException interruption) {
            throw new InterruptedIOException();
        }
    }

    private static native boolean pretendToSend(String address);
}

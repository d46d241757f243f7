package javax.microedition.io;

import candybar.Missing;
import java.io.IOException;

/** Would start a MIDlet on a call or an alarm. The standard lets a phone refuse both. */
public class PushRegistry {
    private PushRegistry() {}

    public static void registerConnection(String connection, String midlet, String filter)
            throws ClassNotFoundException, IOException {
        if (connection == null || connection.indexOf(':') < 1 || filter == null) {
            throw new IllegalArgumentException("a push needs a URL and a filter");
        }
        throw refusal(midlet);
    }

    public static long registerAlarm(String midlet, long time)
            throws ClassNotFoundException, ConnectionNotFoundException {
        throw refusal(midlet);
    }

    public static boolean unregisterConnection(String connection) {
        return false;
    }

    public static String[] listConnections(boolean available) {
        return new String[0];
    }

    public static String getMIDlet(String connection) {
        return null;
    }

    public static String getFilter(String connection) {
        return null;
    }

    private static ConnectionNotFoundException refusal(String midlet)
            throws ClassNotFoundException {
        if (midlet == null || !isInSuite(midlet)) {
            throw new ClassNotFoundException(midlet);
        }
        Missing.report("javax.microedition.io.PushRegistry");
        return new ConnectionNotFoundException("this phone does not start MIDlets by itself");
    }

    private static native boolean isInSuite(String midlet);
}

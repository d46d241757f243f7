import javax.microedition.io.PushRegistry;
import javax.microedition.midlet.MIDlet;

/** Asks for permissions, and to be started by the phone. */
public class Pushed extends MIDlet {
    protected void startApp() {
        Expect.same("1", "" + checkPermission("javax.microedition.io.Connector.http"));
        Expect.same("0", "" + checkPermission("javax.microedition.io.Connector.comm"));
        new Expect() {
            void attempt(int number) throws Exception {
                switch (number) {
                    case 0: PushRegistry.registerConnection(null, "Pushed", "*"); break;
                    case 1: PushRegistry.registerConnection("sms://:1", "Pushed", null); break;
                    case 2: PushRegistry.registerConnection("sms://:1", "Pushed", "*"); break;
                    default: PushRegistry.registerAlarm("Pushed", 1);
                }
            }
        }.outcomes("IAE IAE CNFE CNFE");
        // These two exceptions have the same initials.
        Expect.same("javax.microedition.io.ConnectionNotFoundException", alarm("Pushed"));
        Expect.same("java.lang.ClassNotFoundException", alarm("Expect"));
        Expect.same("java.lang.ClassNotFoundException", alarm(null));
        Expect.same("0", "" + PushRegistry.listConnections(false).length);
        Expect.done();
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    private static String alarm(String midlet) {
        try {
            return "set after " + PushRegistry.registerAlarm(midlet, 1);
        } catch (Exception refusal) {
            return refusal.getClass().getName();
        }
    }
}

package every;

import javax.microedition.midlet.MIDlet;

/** Prints the result of each construct that javac can emit and a phone can be made to run. */
public class Main extends MIDlet {
    static void say(Object what) {
        System.out.println(what);
    }

    protected void startApp() {
        // Known only at run time, so that a shrinker cannot fold the rest away.
        int seed = getAppProperty("MIDlet-Name").length();
        Flow.run(seed);
        Merges.run(seed);
        Nesting.run(seed);
        Sugar.run(seed);
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

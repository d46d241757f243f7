import javax.microedition.midlet.MIDlet;

/** Runs the kernel that the attribute Task names, for Rounds rounds. */
public class KernelMidlet extends MIDlet {
    protected void startApp() {
        Kernel.run(getAppProperty("Task"), Integer.parseInt(getAppProperty("Rounds")));
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

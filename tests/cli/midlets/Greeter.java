/** Prints an attribute and the date, and exits. */
public class Greeter extends Base {
    void start() {
        System.out.println(getAppProperty("Greeting") + " at " + System.currentTimeMillis() / 1000);
        notifyDestroyed();
    }
}

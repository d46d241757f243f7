/** Fails as it is made. */
public class Crasher extends Greeter {
    public Crasher() {
        throw new IllegalStateException("out of tune");
    }
}

package every.other;

/** A superclass in another package, whose protected members the verifier guards. */
public abstract class Base {
    protected int uses;
    private final String secret;

    protected Base(String secret) {
        this.secret = secret;
    }

    protected String secret() {
        return secret;
    }

    public String toString() {
        return "base";
    }
}

package family;

/** Has one method that only its own package can override, and one that any can. */
public class Parent {
    String local() {
        return "parent";
    }

    protected String open() {
        return "parent";
    }

    public String ask() {
        return local() + " " + open();
    }
}

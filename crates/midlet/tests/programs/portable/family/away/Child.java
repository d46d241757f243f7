package family.away;

/** In another package, so its local() is a new method. */
public class Child extends family.Parent {
    String local() {
        return "child";
    }

    protected String open() {
        return "child";
    }

    public String askChild() {
        return local();
    }
}

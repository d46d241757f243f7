package family;

/** Back in the first package, so it overrides Parent's local() and not Child's. */
public class Grandchild extends family.away.Child {
    String local() {
        return "grandchild";
    }
}

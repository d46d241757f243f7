package java.lang.ref;

/** A reference that the collector may clear. */
public abstract class Reference {
    /** The collector knows this field by its name. */
    private Object referent;

    Reference(Object referent) {
        this.referent = referent;
    }

    public Object get() {
        return referent;
    }

    public void clear() {
        referent = null;
    }
}

package java.lang.ref;

import candybar.Collector;

/** A reference that does not keep its object alive. */
public class WeakReference extends Reference {
    static {
        Collector.honorEveryRequest();
    }

    public WeakReference(Object referent) {
        super(referent);
    }
}

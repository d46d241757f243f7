/** Under CLDC 1.0, each line that ends in a comment is refused with those words. */
public class Links {
    float[] speeds; // no float

    void show(StringBuffer text) {}

    void show(StringBuilder text) {} // two methods named show

    String use(int number, Exception e, Class<?> type) {
        number *= 1.5; // no float
        e.addSuppressed(e); // no java.lang.Exception.addSuppressed
        type.desiredAssertionStatus(); // no java.lang.Class.desiredAssertionStatus
        return "" + (double) number; // no float
    }
}

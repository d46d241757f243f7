package candybar.support;

/** The boxing that needs CLDC 1.1. */
public final class Cldc11Boxes {
    private Cldc11Boxes() {}

    public static Boolean box(boolean value) {
        return value ? Boolean.TRUE : Boolean.FALSE;
    }

    public static Float box(float value) {
        return new Float(value);
    }

    public static Double box(double value) {
        return new Double(value);
    }
}

package java.lang;

/** Arithmetic that gives the same bits on every host. The arc functions are CLDC 1.1.1's. */
public final class Math {
    public static final double E = 2.718281828459045;
    public static final double PI = 3.141592653589793;

    private Math() {}

    public static native double sin(double radians);

    public static native double cos(double radians);

    public static native double tan(double radians);

    public static native double asin(double sine);

    public static native double acos(double cosine);

    public static native double atan(double tangent);

    public static native double atan2(double y, double x);

    public static double toRadians(double degrees) {
        return degrees / 180 * PI;
    }

    public static double toDegrees(double radians) {
        return radians * 180 / PI;
    }

    public static native double sqrt(double a);

    public static native double ceil(double a);

    public static native double floor(double a);

    public static int abs(int a) {
        return a < 0 ? -a : a;
    }

    public static long abs(long a) {
        return a < 0 ? -a : a;
    }

    public static float abs(float a) {
        // Subtracting turns both zeros into the positive one.
        return a > 0 ? a : 0 - a;
    }

    public static double abs(double a) {
        return a > 0 ? a : 0 - a;
    }

    public static int max(int a, int b) {
        return a > b ? a : b;
    }

    public static long max(long a, long b) {
        return a > b ? a : b;
    }

    public static float max(float a, float b) {
        return (float) max((double) a, (double) b);
    }

    public static double max(double a, double b) {
        return -min(-a, -b);
    }

    public static int min(int a, int b) {
        return a < b ? a : b;
    }

    public static long min(long a, long b) {
        return a < b ? a : b;
    }

    public static float min(float a, float b) {
        return (float) min((double) a, (double) b);
    }

    public static double min(double a, double b) {
        if (a < b) {
            return a;
        }
        if (a > b) {
            return b;
        }
        // Left are equals, NaN, and the two zeros, of which the negative one is the smaller.
        return a == b && a != 0 ? a : -(-a - b);
    }
}

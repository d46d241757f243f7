package java.util;

/** The standard's 48-bit linear congruential generator: a seed gives the same series anywhere. */
public class Random {
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final long INCREMENT = 11;
    private static final long MASK = (1L << 48) - 1;

    private long state;

    public Random() {
        this(System.currentTimeMillis());
    }

    public Random(long seed) {
        setSeed(seed);
    }

    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & MASK;
    }

    protected int next(int bits) {
        state = (state * MULTIPLIER + INCREMENT) & MASK;
        return (int) (state >>> (48 - bits));
    }

    public int nextInt() {
        return next(32);
    }

    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("the bound must be positive");
        }
        int drawn = next(31);
        if ((bound & (bound - 1)) == 0) {
            return (int) ((long) drawn * bound >> 31);
        }
        // A draw from the last, incomplete run of `bound` numbers would favor small results.
        while (drawn - drawn % bound > Integer.MAX_VALUE - (bound - 1)) {
            drawn = next(31);
        }
        return drawn % bound;
    }

    public long nextLong() {
        return ((long) next(32) << 32) + next(32);
    }

    public float nextFloat() {
        return next(24) * 0x1p-24f;
    }

    public double nextDouble() {
        return (((long) next(26) << 27) + next(27)) * 0x1p-53;
    }
}

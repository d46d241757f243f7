/** Numbered cases, each of which prints what it gives or the class of what it throws. */
abstract class Cases {
    /** What the case after the last gives. */
    static final Object END = new Object();

    abstract Object run(int index) throws Throwable;

    final void printAll() {
        for (int i = 0; ; i++) {
            try {
                Object result = run(i);
                if (result == END) {
                    return;
                }
                Say.line(i + ": " + result);
            } catch (Throwable thrown) {
                Say.line(i + " throws " + name(thrown));
            }
        }
    }

    /** The library's documents seldom promise one kind of index error rather than another. */
    String name(Throwable thrown) {
        if (thrown instanceof IndexOutOfBoundsException) {
            return "out of bounds";
        }
        return thrown.getClass().getName();
    }
}

package java.io;

/** The check that every bulk read and write starts with. */
final class Bounds {
    private Bounds() {}

    static void check(int size, int offset, int length) {
        if ((offset | length) < 0 || length > size - offset) {
            throw new IndexOutOfBoundsException(length + " from " + offset + " in " + size);
        }
    }
}

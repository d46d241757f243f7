package java.util;

/** Enumerates a Vector by index, so it sees changes made on the way. */
final class VectorCursor implements Enumeration {
    private final Vector vector;
    private int index;

    VectorCursor(Vector vector) {
        this.vector = vector;
    }

    public boolean hasMoreElements() {
        return index < vector.elementCount;
    }

    public Object nextElement() {
        Vector vector = this.vector;
        synchronized (vector) {
            if (index >= vector.elementCount) {
                throw new NoSuchElementException();
            }
            return vector.elementData[index++];
        }
    }
}

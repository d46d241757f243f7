package java.util;

/** A list of objects that grows as needed. */
public class Vector {
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector(int capacity, int capacityIncrement) {
        if (capacity < 0) {
            throw new IllegalArgumentException("negative capacity: " + capacity);
        }
        elementData = new Object[capacity];
        this.capacityIncrement = capacityIncrement;
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector() {
        elementData = new Object[10];
    }

    public synchronized void copyInto(Object[] target) {
        System.arraycopy(elementData, 0, target, 0, elementCount);
    }

    public synchronized void trimToSize() {
        if (elementData.length > elementCount) {
            reallocate(elementCount);
        }
    }

    public synchronized void ensureCapacity(int minimum) {
        if (minimum > elementData.length) {
            grow(minimum);
        }
    }

    public synchronized void setSize(int size) {
        if (size < 0) {
            throw new ArrayIndexOutOfBoundsException(size);
        }
        if (size > elementData.length) {
            grow(size);
        }
        cutTo(size);
    }

    public int capacity() {
        return elementData.length;
    }

    public int size() {
        return elementCount;
    }

    public boolean isEmpty() {
        return elementCount == 0;
    }

    public Enumeration elements() {
        return new VectorCursor(this);
    }

    public boolean contains(Object element) {
        return indexOf(element, 0) >= 0;
    }

    public int indexOf(Object element) {
        return indexOf(element, 0);
    }

    public synchronized int indexOf(Object element, int from) {
        for (int i = from; i < elementCount; i++) {
            if (element == null ? elementData[i] == null : element.equals(elementData[i])) {
                return i;
            }
        }
        return -1;
    }

    public synchronized int lastIndexOf(Object element) {
        return lastIndexOf(element, elementCount - 1);
    }

    public synchronized int lastIndexOf(Object element, int from) {
        if (from >= elementCount) {
            throw outside(from);
        }
        for (int i = from; i >= 0; i--) {
            if (element == null ? elementData[i] == null : element.equals(elementData[i])) {
                return i;
            }
        }
        return -1;
    }

    public synchronized Object elementAt(int index) {
        if (index >= elementCount) {
            throw outside(index);
        }
        return elementData[index];
    }

    public synchronized Object firstElement() {
        if (elementCount == 0) {
            throw new NoSuchElementException();
        }
        return elementData[0];
    }

    public synchronized Object lastElement() {
        if (elementCount == 0) {
            throw new NoSuchElementException();
        }
        return elementData[elementCount - 1];
    }

    public synchronized void setElementAt(Object element, int index) {
        if (index >= elementCount) {
            throw outside(index);
        }
        elementData[index] = element;
    }

    public synchronized void removeElementAt(int index) {
        int last = elementCount - 1;
        if (index < 0 || index > last) {
            throw outside(index);
        }
        if (index < last) {
            System.arraycopy(elementData, index + 1, elementData, index, last - index);
        }
        elementData[last] = null;
        elementCount = last;
    }

    public synchronized void insertElementAt(Object element, int index) {
        int size = elementCount;
        if (index < 0 || index > size) {
            throw outside(index);
        }
        if (size == elementData.length) {
            grow(size + 1);
        }
        System.arraycopy(elementData, index, elementData, index + 1, size - index);
        elementData[index] = element;
        elementCount = size + 1;
    }

    public synchronized void addElement(Object element) {
        int size = elementCount;
        if (size == elementData.length) {
            grow(size + 1);
        }
        elementData[size] = element;
        elementCount = size + 1;
    }

    public synchronized boolean removeElement(Object element) {
        int index = indexOf(element);
        if (index < 0) {
            return false;
        }
        removeElementAt(index);
        return true;
    }

    public synchronized void removeAllElements() {
        cutTo(0);
    }

    public synchronized String toString() {
        StringBuffer text = new StringBuffer("[");
        for (int i = 0; i < elementCount; i++) {
            text.append(i == 0 ? "" : ", ").append(elementData[i]);
        }
        return text.append(']').toString();
    }

    private void cutTo(int size) {
        Object[] elements = elementData;
        for (int i = elementCount - 1; i >= size; i--) {
            elements[i] = null;
        }
        elementCount = size;
    }

    private void grow(int minimum) {
        int step = capacityIncrement > 0 ? capacityIncrement : elementData.length;
        reallocate(Math.max(minimum, elementData.length + step));
    }

    private void reallocate(int capacity) {
        Object[] elements = new Object[capacity];
        System.arraycopy(elementData, 0, elements, 0, elementCount);
        elementData = elements;
    }

    private ArrayIndexOutOfBoundsException outside(int index) {
        return new ArrayIndexOutOfBoundsException("index " + index + ", size " + elementCount);
    }
}

package java.util;

/** A series of objects, given one at a time. */
public interface Enumeration {
    boolean hasMoreElements();

    Object nextElement();
}

package javax.bluetooth;

import java.util.Objects;
import java.util.Vector;

/** A typed value in a service record. */
public class DataElement {
    public static final int NULL = 0;
    public static final int U_INT_1 = 8;
    public static final int U_INT_2 = 9;
    public static final int U_INT_4 = 10;
    public static final int U_INT_8 = 11;
    public static final int U_INT_16 = 12;
    public static final int INT_1 = 16;
    public static final int INT_2 = 17;
    public static final int INT_4 = 18;
    public static final int INT_8 = 19;
    public static final int INT_16 = 20;
    public static final int UUID = 24;
    public static final int STRING = 32;
    public static final int BOOL = 40;
    public static final int DATSEQ = 48;
    public static final int DATALT = 56;
    public static final int URL = 64;

    private final int type;
    private long number;
    private Object object;
    private Vector elements;

    public DataElement(int type) {
        this.type = type;
        checkArgument(type == NULL || type == DATSEQ || type == DATALT);
        elements = type == NULL ? null : new Vector();
    }

    public DataElement(boolean value) {
        type = BOOL;
        number = value ? 1 : 0;
    }

    public DataElement(int type, long value) {
        this.type = type;
        checkArgument(isLong());
        // The low bits of a type give its size.
        int bits = 8 << (type & 7);
        long sign = value >> (bits - 1);
        checkArgument(type < INT_1 ? value >> bits == 0 : sign == 0 || sign == -1);
        number = value;
    }

    public DataElement(int type, Object value) {
        this.type = type;
        if (type == STRING || type == URL) {
            checkArgument(value instanceof String);
        } else if (type == UUID) {
            checkArgument(value instanceof UUID);
        } else {
            checkArgument(type == U_INT_8 || type == U_INT_16 || type == INT_16);
            checkArgument(value instanceof byte[] && ((byte[]) value).length == 1 << (type & 7));
        }
        object = value;
    }

    public void addElement(DataElement element) {
        insertElementAt(element, getSize());
    }

    public void insertElementAt(DataElement element, int index) {
        checkType(elements != null);
        elements.insertElementAt(Objects.requireNonNull(element), index);
    }

    public boolean removeElement(DataElement element) {
        checkType(elements != null);
        return elements.removeElement(Objects.requireNonNull(element));
    }

    public int getSize() {
        checkType(elements != null);
        return elements.size();
    }

    public int getDataType() {
        return type;
    }

    public long getLong() {
        checkType(isLong());
        return number;
    }

    public boolean getBoolean() {
        checkType(type == BOOL);
        return number != 0;
    }

    public Object getValue() {
        checkType(object != null || elements != null);
        return object != null ? object : elements.elements();
    }

    private boolean isLong() {
        return (type >= U_INT_1 && type <= U_INT_4) || (type >= INT_1 && type <= INT_8);
    }

    private void checkArgument(boolean fits) {
        if (!fits) {
            throw new IllegalArgumentException("not a value of type " + type);
        }
    }

    private void checkType(boolean fits) {
        if (!fits) {
            throw new ClassCastException("the element is of type " + type);
        }
    }
}

package javax.microedition.rms;

/** Orders the records of an enumeration. */
public interface RecordComparator {
    int EQUIVALENT = 0;
    int FOLLOWS = 1;
    int PRECEDES = -1;

    int compare(byte[] first, byte[] second);
}

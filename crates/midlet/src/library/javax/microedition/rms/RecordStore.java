package javax.microedition.rms;

import java.util.Vector;

/** An open record store: its records are the phone's, and only its observers live here. */
public class RecordStore {
    public static final int AUTHMODE_PRIVATE = 0;
    public static final int AUTHMODE_ANY = 1;

    /** One object for each open store; also the lock for opening and closing. */
    private static final Vector OPEN = new Vector();

    /** The enumerations that are kept updated; also the lock for changes and for all cursors. */
    final Vector cursors = new Vector();

    private final Vector listeners = new Vector();
    private final int handle;

    private RecordStore(int handle) {
        this.handle = handle;
    }

    public static RecordStore openRecordStore(String name, boolean create)
            throws RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException {
        return openRecordStore(name, create, AUTHMODE_PRIVATE, false);
    }

    public static RecordStore openRecordStore(
            String name, boolean create, int authmode, boolean writable)
            throws RecordStoreException, RecordStoreFullException, RecordStoreNotFoundException {
        synchronized (OPEN) {
            return withHandle(open(name, create, authmode, writable));
        }
    }

    public static RecordStore openRecordStore(String name, String vendor, String suite)
            throws RecordStoreException, RecordStoreNotFoundException {
        synchronized (OPEN) {
            return withHandle(openShared(name, vendor, suite));
        }
    }

    public void closeRecordStore() throws RecordStoreNotOpenException, RecordStoreException {
        synchronized (OPEN) {
            if (close()) {
                OPEN.removeElement(this);
                listeners.removeAllElements();
            }
        }
    }

    public static native void deleteRecordStore(String name)
            throws RecordStoreException, RecordStoreNotFoundException;

    public static native String[] listRecordStores();

    public native void setMode(int authmode, boolean writable) throws RecordStoreException;

    public native String getName() throws RecordStoreNotOpenException;

    public native int getVersion() throws RecordStoreNotOpenException;

    public native int getNumRecords() throws RecordStoreNotOpenException;

    public native int getSize() throws RecordStoreNotOpenException;

    public native int getSizeAvailable() throws RecordStoreNotOpenException;

    public native long getLastModified() throws RecordStoreNotOpenException;

    public native int getNextRecordID() throws RecordStoreNotOpenException, RecordStoreException;

    public native int getRecordSize(int id)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException;

    public native byte[] getRecord(int id)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException;

    public native int getRecord(int id, byte[] buffer, int offset)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException;

    public int addRecord(byte[] data, int offset, int length)
            throws RecordStoreNotOpenException, RecordStoreException, RecordStoreFullException {
        int id;
        synchronized (cursors) {
            id = add(data, offset, length);
            for (int i = 0; i < cursors.size(); i++) {
                ((Cursor) cursors.elementAt(i)).added(id);
            }
        }
        for (RecordListener listener : listeners()) {
            listener.recordAdded(this, id);
        }
        return id;
    }

    public void setRecord(int id, byte[] data, int offset, int length)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException,
                    RecordStoreFullException {
        synchronized (cursors) {
            set(id, data, offset, length);
            for (int i = 0; i < cursors.size(); i++) {
                ((Cursor) cursors.elementAt(i)).changed(id);
            }
        }
        for (RecordListener listener : listeners()) {
            listener.recordChanged(this, id);
        }
    }

    public void deleteRecord(int id)
            throws RecordStoreNotOpenException, InvalidRecordIDException, RecordStoreException {
        synchronized (cursors) {
            remove(id);
            for (int i = 0; i < cursors.size(); i++) {
                ((Cursor) cursors.elementAt(i)).deleted(id);
            }
        }
        for (RecordListener listener : listeners()) {
            listener.recordDeleted(this, id);
        }
    }

    public RecordEnumeration enumerateRecords(
            RecordFilter filter, RecordComparator comparator, boolean keepUpdated)
            throws RecordStoreNotOpenException {
        if (!isOpen()) {
            throw new RecordStoreNotOpenException();
        }
        return new Cursor(this, filter, comparator, keepUpdated);
    }

    public void addRecordListener(RecordListener listener) {
        synchronized (listeners) {
            if (listener != null && !listeners.contains(listener)) {
                listeners.addElement(listener);
            }
        }
    }

    public void removeRecordListener(RecordListener listener) {
        listeners.removeElement(listener);
    }

    /** A copy, since a listener may remove itself when it is called. */
    private RecordListener[] listeners() {
        synchronized (listeners) {
            RecordListener[] copy = new RecordListener[listeners.size()];
            listeners.copyInto(copy);
            return copy;
        }
    }

    private static RecordStore withHandle(int handle) {
        for (int i = 0; i < OPEN.size(); i++) {
            RecordStore store = (RecordStore) OPEN.elementAt(i);
            if (store.handle == handle) {
                return store;
            }
        }
        RecordStore store = new RecordStore(handle);
        OPEN.addElement(store);
        return store;
    }

    native boolean isOpen();

    /** The ids of all the records, oldest first; none if the store is closed. */
    native int[] ids();

    private static native int open(String name, boolean create, int authmode, boolean writable)
            throws RecordStoreException;

    private static native int openShared(String name, String vendor, String suite)
            throws RecordStoreException;

    /** Says whether that was the last opening. */
    private native boolean close() throws RecordStoreException;

    private native int add(byte[] data, int offset, int length) throws RecordStoreException;

    private native void set(int id, byte[] data, int offset, int length)
            throws RecordStoreException;

    private native void remove(int id) throws RecordStoreException;
}

package com.siemens.mp.misc;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Vector;
import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordStore;
import javax.microedition.rms.RecordStoreException;

/** The game's files. Each is a record, its path and then its bytes, so that it is saved as one. */
public final class Storage {
    private static final String STORE = ".files";

    /** The id of each file's record, by its path in lower case. */
    private static final Hashtable IDS = new Hashtable();

    private static RecordStore store;

    private Storage() {}

    /** With forward slashes, and none at either end. */
    public static String path(String name) {
        String path = name.replace('\\', '/');
        if (("/" + path + "/").indexOf("/../") >= 0) {
            throw new IllegalArgumentException("a path cannot go up: " + name);
        }
        int start = path.startsWith("/") ? 1 : 0;
        return path.substring(start, Math.max(start, path.length() - (path.endsWith("/") ? 1 : 0)));
    }

    /** Null if there is no such file. */
    public static synchronized byte[] read(String name) throws IOException {
        try {
            Integer id = find(name);
            if (id == null) {
                return null;
            }
            DataInputStream record = record(id.intValue());
            record.readUTF()
            ;
            byte[] bytes = new byte[record.available()];
            record.readFully(bytes)
            ;
            return bytes;
        } catch (RecordStoreException failure) {
            throw new IOException(failure.getMessage());
        }
    }

    /** Null deletes the file. */
    public static synchronized void write(String name, byte[] bytes) throws IOException {
        try {
            Integer id = find(name);
            if (bytes == null) {
                if (id != null) {
                    store.deleteRecord(id.intValue());
                }
                IDS.remove(path(name).toLowerCase());
                return;
            }
            ByteArrayOutputStream record = new ByteArrayOutputStream();
            new DataOutputStream(record).writeUTF(path(name));
            record.write(bytes)
            ;
            if (id == null) {
                id = new Integer(store.addRecord(record.toByteArray(), 0, record.size()));
                IDS.put(path(name).toLowerCase(), id);
            } else {
                store.setRecord(id.intValue(), record.toByteArray(), 0, record.size());
            }
        } catch (RecordStoreException failure) {
            throw new IOException(failure.getMessage());
        }
    }

    /** The names in a folder, which is there only while it holds a file. */
    public static synchronized Vector list(String folder) throws IOException {
        String prefix = path(folder).length() == 0 ? "" : path(folder).toLowerCase() + '/';
        Vector names = new Vector();
        try {
            open();
            for (Enumeration ids = IDS.elements(); ids.hasMoreElements();) {
                String path = record(((Integer) ids.nextElement()).intValue()).readUTF() + '/';
                if (path.toLowerCase().startsWith(prefix) && path.length() > prefix.length()) {
                    String name =
                            path.substring(prefix.length(), path.indexOf('/', prefix.length()));
                    if (!names.contains(name)) {
                        names.addElement(name);
                    }
                }
            }
        } catch (RecordStoreException failure) {
            throw new IOException(failure.getMessage());
        }
        return names;
    }

    public static synchronized int room() throws IOException {
        try {
            open();
            return store.getSizeAvailable();
        } catch (RecordStoreException failure) {
            throw new IOException(failure.getMessage());
        }
    }

    private static Integer find(String name) throws IOException, RecordStoreException {
        open();
        return (Integer) IDS.get(path(name).toLowerCase());
    }

    private static void open() throws IOException, RecordStoreException {
        if (store == null) {
            store = RecordStore.openRecordStore(STORE, true);
            RecordEnumeration records = store.enumerateRecords(null, null, false);
            while (records.hasNextElement()) {
                int id = records.nextRecordId();
                IDS.put(record(id).readUTF().toLowerCase(), new Integer(id));
            }
        }
    }

    private static DataInputStream record(int id) throws RecordStoreException {
        return new DataInputStream(new ByteArrayInputStream(store.getRecord(id)));
    }
}

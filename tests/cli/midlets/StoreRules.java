import javax.microedition.rms.RecordComparator;
import javax.microedition.rms.RecordEnumeration;
import javax.microedition.rms.RecordFilter;
import javax.microedition.rms.RecordListener;
import javax.microedition.rms.RecordStore;

/** Checks the rules of record stores, and prints each that does not hold. */
public class StoreRules extends Base implements RecordFilter, RecordComparator, RecordListener {
    private static final int OPEN_ABSENT = 0;
    private static final int OPEN_UNNAMED = 1;
    private static final int CREATE_IN_BAD_MODE = 2;
    private static final int DELETE_STORE = 3;
    private static final int GET_ABSENT = 4;
    private static final int GET_INTO_SHORT_BUFFER = 5;
    private static final int ADD_NULL = 6;
    private static final int ADD_PAST_THE_END = 7;
    private static final int ADD_TOO_MUCH = 8;
    private static final int SET_NEXT = 9;
    private static final int ENUMERATE = 10;
    private static final int NEXT = 11;
    private static final int PREVIOUS = 12;

    private RecordStore store;
    private RecordEnumeration cursor;
    private String heard = "";
    private int checks;

    void start() throws Exception {
        opening();
        records();
        walking();
        keepingUpdated();
        listening();
        manyRecords();
        deletingInTurn();
        System.out.println(checks + " checks");
        notifyDestroyed();
    }

    private void opening() throws Exception {
        check(true, RecordStore.listRecordStores() == null);
        refused(OPEN_ABSENT, "RecordStoreNotFoundException");
        refused(OPEN_UNNAMED, "IllegalArgumentException");
        refused(CREATE_IN_BAD_MODE, "IllegalArgumentException");
        store = RecordStore.openRecordStore("s", true);
        check(true, store == RecordStore.openRecordStore("s", true, 99, true));
        check(true, store == RecordStore.openRecordStore("s", "Acme", "Samples"));
        check("s s", store.getName() + " " + RecordStore.listRecordStores()[0]);
        store.closeRecordStore();
        store.closeRecordStore();
        refused(DELETE_STORE, "RecordStoreException");
        store.closeRecordStore();
        refused(GET_ABSENT, "RecordStoreNotOpenException");
        refused(ADD_NULL, "RecordStoreNotOpenException");
        refused(ENUMERATE, "RecordStoreNotOpenException");
        RecordStore.deleteRecordStore("s");
        refused(DELETE_STORE, "RecordStoreNotFoundException");
    }

    private void records() throws Exception {
        fill("");
        Thread.sleep(5);
        long before = System.currentTimeMillis();
        int room = store.getSizeAvailable() + store.getSize();
        check(1, store.addRecord("abcd".getBytes(), 1, 2));
        check(2, store.addRecord(null, 0, 0));
        check(true, store.getLastModified() >= before);
        check(room, store.getSizeAvailable() + store.getSize());
        check(true, store.getRecord(2) == null);
        store.getRecord(1)[0] = 'x';
        byte[] buffer = "....".getBytes();
        check("2 .bc.", store.getRecord(1, buffer, 1) + " " + new String(buffer));
        refused(GET_ABSENT, "InvalidRecordIDException");
        refused(GET_INTO_SHORT_BUFFER, "ArrayIndexOutOfBoundsException");
        refused(ADD_NULL, "NullPointerException");
        refused(ADD_PAST_THE_END, "ArrayIndexOutOfBoundsException");
        refused(ADD_TOO_MUCH, "RecordStoreFullException");
        refused(SET_NEXT, "InvalidRecordIDException");
        store.deleteRecord(2);
        check("1 3 3", store.getNumRecords() + " " + store.getNextRecordID() + " "
                + store.getVersion());
    }

    private void walking() throws Exception {
        fill("dXbAcb");
        cursor = store.enumerateRecords(null, null, false);
        check("dXbAcb", rest());
        refused(NEXT, "InvalidRecordIDException");
        cursor = store.enumerateRecords(this, this, false);
        check(4, cursor.numRecords());
        check("3 6 3", cursor.nextRecordId() + " " + cursor.nextRecordId() + " "
                + cursor.previousRecordId());
        refused(PREVIOUS, "InvalidRecordIDException");
        cursor.reset();
        check("d", new String(cursor.previousRecord()));
        check(false, cursor.hasNextElement());
        add('a');
        store.deleteRecord(3);
        cursor.reset();
        refused(NEXT, "InvalidRecordIDException");
        check("bcd", rest());
        cursor.rebuild();
        check("abcd", rest());
        cursor.reset();
        fill("");
        check(false, cursor.hasNextElement() || cursor.hasPreviousElement());
        refused(NEXT, "RecordStoreNotOpenException");
        cursor.destroy();
        refused(NEXT, "IllegalStateException");
    }

    private void keepingUpdated() throws Exception {
        fill("bdfh");
        cursor = store.enumerateRecords(this, this, true);
        cursor.nextRecord();
        cursor.nextRecord();
        add('a');
        add('e');
        add('Z');
        set(3, 'F');
        set(7, 'z');
        set(4, 'c');
        check("ez", rest());
        cursor.reset();
        check("abcdez", rest());

        fill("aaaa");
        cursor = store.enumerateRecords(this, this, true);
        int steps = 0;
        for (; cursor.hasNextElement() && steps < 9; steps++) {
            set(cursor.nextRecordId(), 'a');
        }
        check(4, steps);
        for (cursor.reset(); cursor.hasPreviousElement(); ) {
            store.deleteRecord(cursor.previousRecordId());
        }
        check(0, store.getNumRecords());
        cursor.keepUpdated(false);
        add('a');
        check(0, cursor.numRecords());
        cursor.keepUpdated(true);
        check("a", rest());
    }

    private void listening() throws Exception {
        fill("");
        store.addRecordListener(this);
        store.addRecordListener(this);
        cursor = store.enumerateRecords(null, null, true);
        add('a');
        set(1, 'b');
        store.deleteRecord(1);
        add('c');
        check("added 1 of 1, changed 1, deleted 1", heard);
    }

    private void manyRecords() throws Exception {
        fill("");
        cursor = store.enumerateRecords(this, this, true);
        for (int i = 0; i < 10000; i++) {
            add((char) ('a' + i * 7 % 26));
        }
        RecordEnumeration rebuilt = store.enumerateRecords(this, this, false);
        int same = 0;
        while (cursor.hasNextElement()) {
            int id = cursor.nextRecordId();
            same += id == rebuilt.nextRecordId() ? 1 : 0;
            store.deleteRecord(id);
        }
        check(10000, same);
    }

    /** A deletion takes as long among many records as among few. */
    private void deletingInTurn() throws Exception {
        fill("");
        for (int i = 0; i < 20000; i++) {
            add('a');
        }
        cursor = store.enumerateRecords(null, null, true);
        store.deleteRecord(15000);
        store.deleteRecord(5);
        add('b');
        long amongMany = timeDeletions(5000);
        timeDeletions(9998);
        check(true, amongMany < timeDeletions(5000) * 5 / 4);
        check("b", rest());
    }

    private long timeDeletions(int count) throws Exception {
        long start = System.currentTimeMillis();
        for (int i = 0; i < count; i++) {
            store.deleteRecord(cursor.nextRecordId());
        }
        return System.currentTimeMillis() - start;
    }

    public boolean matches(byte[] record) {
        return record[0] >= 'a';
    }

    public int compare(byte[] first, byte[] second) {
        return first[0] == second[0] ? EQUIVALENT : first[0] < second[0] ? PRECEDES : FOLLOWS;
    }

    public void recordAdded(RecordStore source, int id) {
        heard += "added " + id + " of " + cursor.numRecords();
    }

    public void recordChanged(RecordStore source, int id) {
        heard += ", changed " + id;
    }

    public void recordDeleted(RecordStore source, int id) {
        heard += ", deleted " + id;
        source.removeRecordListener(this);
    }

    private void attempt(int action) throws Exception {
        switch (action) {
            case OPEN_ABSENT: RecordStore.openRecordStore("s", false); break;
            case OPEN_UNNAMED: RecordStore.openRecordStore("", true); break;
            case CREATE_IN_BAD_MODE: RecordStore.openRecordStore("s", true, 2, true); break;
            case DELETE_STORE: RecordStore.deleteRecordStore("s"); break;
            case GET_ABSENT: store.getRecord(0); break;
            case GET_INTO_SHORT_BUFFER: store.getRecord(1, new byte[2], 1); break;
            case ADD_NULL: store.addRecord(null, 0, 1); break;
            case ADD_PAST_THE_END: store.addRecord(new byte[2], 1, 2); break;
            case ADD_TOO_MUCH: store.addRecord(new byte[1 << 24], 0, 1 << 24); break;
            case SET_NEXT: set(store.getNextRecordID(), 'a'); break;
            case ENUMERATE: store.enumerateRecords(null, null, false); break;
            case NEXT: cursor.nextRecord(); break;
            case PREVIOUS: cursor.previousRecord(); break;
        }
    }

    /** Starts a new store with one record for each letter. */
    private void fill(String letters) throws Exception {
        if (RecordStore.listRecordStores() != null) {
            store.closeRecordStore();
            RecordStore.deleteRecordStore("s");
        }
        store = RecordStore.openRecordStore("s", true);
        for (char letter : letters.toCharArray()) {
            add(letter);
        }
    }

    private void add(char letter) throws Exception {
        store.addRecord(new byte[] {(byte) letter}, 0, 1);
    }

    private void set(int id, char letter) throws Exception {
        store.setRecord(id, new byte[] {(byte) letter}, 0, 1);
    }

    private String rest() throws Exception {
        String letters = "";
        while (cursor.hasNextElement()) {
            letters += new String(cursor.nextRecord());
        }
        return letters;
    }

    private void refused(int action, String exception) {
        String thrown = "nothing";
        try {
            attempt(action);
        } catch (Exception e) {
            thrown = e.getClass().getName();
        }
        check(exception, thrown.substring(thrown.lastIndexOf('.') + 1));
    }

    private void check(boolean expected, boolean found) {
        check("" + expected, "" + found);
    }

    private void check(int expected, int found) {
        check("" + expected, "" + found);
    }

    private void check(String expected, String found) {
        checks++;
        if (!expected.equals(found)) {
            System.out.println("check " + checks + ": expected " + expected + ", found " + found);
        }
    }
}

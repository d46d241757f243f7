package javax.microedition.rms;

/** The record enumeration: ids in the comparator's order, and oldest first among equals. */
final class Cursor implements RecordEnumeration {
    private final RecordStore store;
    private final RecordFilter filter;
    private final RecordComparator comparator;

    /** Null once destroyed. */
    private IdList ids = new IdList(new int[0], 0);
    private boolean keptUpdated;

    // Where a step each way leads. Both are kept, so that a walk in either direction misses
    // nothing when the record under the cursor is deleted. Before the first step, either end.
    private boolean started;
    private int next;
    private int previous;

    Cursor(RecordStore store, RecordFilter filter, RecordComparator comparator, boolean updated) {
        this.store = store;
        this.filter = filter;
        this.comparator = comparator;
        if (updated) {
            keepUpdated(true);
        } else {
            rebuild();
        }
    }

    public int numRecords() {
        synchronized (store.cursors) {
            checkAlive();
            return ids.size();
        }
    }

    public boolean hasNextElement() {
        checkAlive();
        return store.isOpen() && (started ? next : 0) < numRecords();
    }

    public boolean hasPreviousElement() {
        checkAlive();
        return store.isOpen() && (started ? previous : numRecords() - 1) >= 0;
    }

    public int nextRecordId() throws InvalidRecordIDException {
        synchronized (store.cursors) {
            return stepTo(started ? next : 0);
        }
    }

    public int previousRecordId() throws InvalidRecordIDException {
        synchronized (store.cursors) {
            return stepTo(started ? previous : numRecords() - 1);
        }
    }

    public byte[] nextRecord() throws RecordStoreException {
        synchronized (store.cursors) {
            checkOpen();
            return store.getRecord(nextRecordId());
        }
    }

    public byte[] previousRecord() throws RecordStoreException {
        synchronized (store.cursors) {
            checkOpen();
            return store.getRecord(previousRecordId());
        }
    }

    public void reset() {
        checkAlive();
        started = false;
    }

    public void rebuild() {
        synchronized (store.cursors) {
            reset();
            int[] found = store.ids();
            int length = found.length;
            if (filter != null || comparator != null) {
                byte[][] records = new byte[length][];
                length = 0;
                for (int id : found) {
                    records[length] = read(id);
                    if (matches(records[length])) {
                        found[length++] = id;
                    }
                }
                if (comparator != null) {
                    found = sorted(found, records, length);
                }
            }
            ids = new IdList(found, length);
        }
    }

    public void keepUpdated(boolean keepUpdated) {
        synchronized (store.cursors) {
            checkAlive();
            if (keepUpdated) {
                rebuild();
            }
            if (keepUpdated && !keptUpdated) {
                store.cursors.addElement(this);
            } else if (keptUpdated && !keepUpdated) {
                store.cursors.removeElement(this);
            }
            keptUpdated = keepUpdated;
        }
    }

    public boolean isKeptUpdated() {
        checkAlive();
        return keptUpdated;
    }

    public void destroy() {
        synchronized (store.cursors) {
            keepUpdated(false);
            ids = null;
        }
    }

    void added(int id) {
        byte[] record = read(id);
        if (matches(record)) {
            insert(id, record);
        }
    }

    void changed(int id) {
        if (filter == null && comparator == null) {
            return;
        }
        byte[] record = read(id);
        int at = indexOf(id);
        boolean wanted = matches(record);
        // A record that keeps its place must not come round again, or a loop that rewrites each
        // record would never end.
        if (wanted && at >= 0
                && (at == 0 || precedes(at - 1, id, record))
                && (at == ids.size() - 1 || !precedes(at + 1, id, record))) {
            return;
        }
        removeAt(at);
        if (wanted) {
            insert(id, record);
        }
    }

    void deleted(int id) {
        removeAt(indexOf(id));
    }

    private int stepTo(int at) throws InvalidRecordIDException {
        checkAlive();
        if (at < 0 || at >= ids.size()) {
            throw new InvalidRecordIDException("the enumeration has no more records");
        }
        started = true;
        next = at + 1;
        previous = at - 1;
        return ids.get(at);
    }

    private void insert(int id, byte[] record) {
        int at = placeOf(id, record);
        ids.insert(at, id);
        if (at < next) {
            next++;
            previous++;
        }
    }

    private void removeAt(int at) {
        if (at < 0) {
            return;
        }
        ids.remove(at);
        if (at < next) {
            next--;
        }
        if (at <= previous) {
            previous--;
        }
    }

    /** The index that a record has in the order, or would have. */
    private int placeOf(int id, byte[] record) {
        int at = 0;
        for (int end = ids.size(); at < end; ) {
            int middle = (at + end) >>> 1;
            if (precedes(middle, id, record)) {
                at = middle + 1;
            } else {
                end = middle;
            }
        }
        return at;
    }

    private int indexOf(int id) {
        if (comparator == null) {
            int at = placeOf(id, null);
            return at < ids.size() && ids.get(at) == id ? at : -1;
        }
        // From the cursor outwards, because games change the record that they have reached.
        int from = started ? next : 0;
        for (int up = from, down = from - 1; up < ids.size() || down >= 0; up++, down--) {
            if (down >= 0 && ids.get(down) == id) {
                return down;
            }
            if (up < ids.size() && ids.get(up) == id) {
                return up;
            }
        }
        return -1;
    }

    /** Whether the entry at an index comes before the given record. */
    private boolean precedes(int at, int id, byte[] record) {
        int order = comparator == null ? 0 : comparator.compare(read(ids.get(at)), record);
        return order == 0 ? ids.get(at) < id : order < 0;
    }

    /** A merge sort: it is stable, and ends however inconsistent the comparator is. */
    private int[] sorted(int[] found, byte[][] records, int length) {
        int[] order = new int[length];
        int[] merged = new int[length];
        for (int i = 0; i < length; i++) {
            order[i] = i;
        }
        for (int run = 1; run < length; run *= 2) {
            for (int start = 0; start < length; start += 2 * run) {
                int middle = Math.min(start + run, length);
                int end = Math.min(middle + run, length);
                for (int out = start, left = start, right = middle; out < end; out++) {
                    boolean takeLeft = left < middle;
                    if (takeLeft && right < end) {
                        byte[] first = records[order[left]];
                        takeLeft = comparator.compare(first, records[order[right]]) <= 0;
                    }
                    merged[out] = order[takeLeft ? left++ : right++];
                }
            }
            int[] spare = order;
            order = merged;
            merged = spare;
        }
        for (int i = 0; i < length; i++) {
            merged[i] = found[order[i]];
        }
        return merged;
    }

    private boolean matches(byte[] record) {
        return filter == null || filter.matches(record);
    }

    /** A record for the filter or comparator; null if one of them has itself taken it away. */
    private byte[] read(int id) {
        try {
            return store.getRecord(id);
        } catch (RecordStoreException gone) {
            return null;
        }
    }

    private void checkAlive() {
        if (ids == null) {
            throw new IllegalStateException("the enumeration has been destroyed");
        }
    }

    private void checkOpen() throws RecordStoreNotOpenException {
        checkAlive();
        if (!store.isOpen()) {
            throw new RecordStoreNotOpenException();
        }
    }
}

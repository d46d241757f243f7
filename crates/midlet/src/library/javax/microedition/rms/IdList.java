package javax.microedition.rms;

/** Record ids, with the spare room kept at the last change: the next is usually beside it. */
final class IdList {
    private int[] slots;
    private int gapStart;
    private int gapEnd;

    /** Takes the array, whose first entries are the ids. */
    IdList(int[] ids, int count) {
        slots = ids;
        gapStart = count;
        gapEnd = ids.length;
    }

    int size() {
        return slots.length - (gapEnd - gapStart);
    }

    int get(int at) {
        return slots[at < gapStart ? at : at + gapEnd - gapStart];
    }

    void insert(int at, int id) {
        if (gapStart == gapEnd) {
            int[] longer = new int[slots.length * 2 + 4];
            System.arraycopy(slots, 0, longer, 0, slots.length);
            gapStart = slots.length;
            gapEnd = longer.length;
            slots = longer;
        }
        moveGap(at);
        slots[gapStart++] = id;
    }

    void remove(int at) {
        moveGap(at);
        gapEnd++;
    }

    private void moveGap(int at) {
        int end = at + gapEnd - gapStart;
        if (at < gapStart) {
            System.arraycopy(slots, at, slots, end, gapStart - at);
        } else {
            System.arraycopy(slots, gapEnd, slots, gapStart, at - gapStart);
        }
        gapStart = at;
        gapEnd = end;
    }
}

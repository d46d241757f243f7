package java.util;

/** Enumerates a Hashtable from its last bucket to its first. The table may change on the way. */
final class HashCursor implements Enumeration {
    private final HashLink[] buckets;
    private final boolean givesKeys;
    private int bucketsLeft;
    private HashLink next;

    HashCursor(HashLink[] buckets, boolean givesKeys) {
        this.buckets = buckets;
        this.givesKeys = givesKeys;
        bucketsLeft = buckets.length;
    }

    public boolean hasMoreElements() {
        while (next == null) {
            if (bucketsLeft == 0) {
                return false;
            }
            next = buckets[--bucketsLeft];
        }
        return true;
    }

    public Object nextElement() {
        HashLink link = nextLink();
        return givesKeys ? link.key : link.value;
    }

    HashLink nextLink() {
        if (next == null && !hasMoreElements()) {
            throw new NoSuchElementException();
        }
        HashLink link = next;
        next = link.next;
        return link;
    }
}

package java.util;

/**
 * A map from keys to values. Games depend on the order in which phones enumerated it, which follows
 * from the number of buckets, the moment they grow, and each chain having its newest link first.
 */
public class Hashtable {
    private static final int POSITIVE = Integer.MAX_VALUE;

    private HashLink[] buckets;
    private int size;

    public Hashtable(int capacity) {
        if (capacity < 0) {
            throw new IllegalArgumentException("negative capacity: " + capacity);
        }
        buckets = new HashLink[Math.max(capacity, 1)];
    }

    public Hashtable() {
        buckets = new HashLink[11];
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public synchronized Enumeration keys() {
        return new HashCursor(buckets, true);
    }

    public synchronized Enumeration elements() {
        return new HashCursor(buckets, false);
    }

    public synchronized boolean contains(Object value) {
        if (value == null) {
            throw new NullPointerException();
        }
        for (HashCursor cursor = new HashCursor(buckets, false); cursor.hasMoreElements(); ) {
            if (cursor.nextLink().value.equals(value)) {
                return true;
            }
        }
        return false;
    }

    public synchronized boolean containsKey(Object key) {
        return find(key, key.hashCode() & POSITIVE) != null;
    }

    public synchronized Object get(Object key) {
        HashLink link = find(key, key.hashCode() & POSITIVE);
        return link == null ? null : link.value;
    }

    protected void rehash() {
        HashLink[] grown = new HashLink[buckets.length * 2 + 1];
        for (int i = buckets.length - 1; i >= 0; i--) {
            HashLink link = buckets[i];
            while (link != null) {
                HashLink rest = link.next;
                int index = link.hash % grown.length;
                link.next = grown[index];
                grown[index] = link;
                link = rest;
            }
        }
        buckets = grown;
    }

    public synchronized Object put(Object key, Object value) {
        if (value == null) {
            throw new NullPointerException();
        }
        int hash = key.hashCode() & POSITIVE;
        HashLink link = find(key, hash);
        if (link != null) {
            Object replaced = link.value;
            link.value = value;
            return replaced;
        }
        if (size >= buckets.length * 3 / 4) {
            rehash();
        }
        int index = hash % buckets.length;
        buckets[index] = new HashLink(hash, key, value, buckets[index]);
        size++;
        return null;
    }

    public synchronized Object remove(Object key) {
        HashLink link = find(key, key.hashCode() & POSITIVE);
        if (link == null) {
            return null;
        }
        int index = link.hash % buckets.length;
        HashLink before = buckets[index];
        if (before == link) {
            buckets[index] = link.next;
        } else {
            while (before.next != link) {
                before = before.next;
            }
            before.next = link.next;
        }
        size--;
        return link.value;
    }

    public synchronized void clear() {
        for (int i = 0; i < buckets.length; i++) {
            buckets[i] = null;
        }
        size = 0;
    }

    public synchronized String toString() {
        StringBuffer text = new StringBuffer("{");
        for (HashCursor cursor = new HashCursor(buckets, true); cursor.hasMoreElements(); ) {
            HashLink link = cursor.nextLink();
            text.append(link.key).append('=').append(link.value);
            text.append(cursor.hasMoreElements() ? ", " : "");
        }
        return text.append('}').toString();
    }

    private HashLink find(Object key, int hash) {
        HashLink link = buckets[hash % buckets.length];
        while (link != null && (link.hash != hash || link.key != key && !link.key.equals(key))) {
            link = link.next;
        }
        return link;
    }
}

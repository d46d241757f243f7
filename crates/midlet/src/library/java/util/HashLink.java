package java.util;

/** One key and its value, in the chain of a Hashtable's bucket. */
final class HashLink {
    /** The key's hash code, without its sign bit. */
    final int hash;

    final Object key;
    Object value;
    HashLink next;

    HashLink(int hash, Object key, Object value, HashLink next) {
        this.hash = hash;
        this.key = key;
        this.value = value;
        this.next = next;
    }
}

package javax.microedition.io.file;

/** Hears of cards that are put in or taken out. */
public interface FileSystemListener {
    int ROOT_ADDED = 0;
    int ROOT_REMOVED = 1;

    void rootChanged(int state, String root);
}

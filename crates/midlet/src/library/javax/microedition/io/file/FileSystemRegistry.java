package javax.microedition.io.file;

import java.util.Enumeration;
import java.util.Objects;
import java.util.Vector;

/** The roots of the file system. There is one, and it never changes. */
public class FileSystemRegistry {
    private static final Vector LISTENERS = new Vector();

    private FileSystemRegistry() {}

    public static boolean addFileSystemListener(FileSystemListener listener) {
        LISTENERS.addElement(Objects.requireNonNull(listener));
        return true;
    }

    public static boolean removeFileSystemListener(FileSystemListener listener) {
        return LISTENERS.removeElement(Objects.requireNonNull(listener));
    }

    public static Enumeration listRoots() {
        Vector roots = new Vector();
        roots.addElement("C:/");
        return roots.elements();
    }
}

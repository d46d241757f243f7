package com.siemens.mp.io;

import com.siemens.mp.misc.Storage;
import java.io.IOException;
import java.util.Vector;

/** Files by descriptor, as in C. A negative result is a failure. */
public class File {
    public static final int OUTSIDE_STORAGE_PATH = 0;
    public static final int INSIDE_STORAGE_PATH = 1;
    public static final String STORAGE_DRIVE = "a:";

    private static final int FAILED = -1;
    private static final int DONE = 1;

    /** The open files, by descriptor less one. A closed one leaves null. */
    private static final Vector OPEN = new Vector();

    public static int checkFileName(String name) {
        return Storage.path(name).indexOf(':') < 0 ? INSIDE_STORAGE_PATH : OUTSIDE_STORAGE_PATH;
    }

    public static String buildPath(String name) {
        return Storage.path(name);
    }

    public static int exists(String name) throws IOException {
        return Storage.read(name) != null || isDirectory(name) ? DONE : FAILED;
    }

    public static boolean isDirectory(String name) throws IOException {
        return Storage.path(name).length() == 0 || !Storage.list(name).isEmpty();
    }

    public static String[] list(String folder) throws IOException {
        Vector found = Storage.list(folder);
        String[] names = new String[found.size()];
        found.copyInto(names);
        return names;
    }

    public static int spaceAvailable() throws IOException {
        return Storage.room();
    }

    public static int delete(String name) throws IOException {
        boolean found = Storage.read(name) != null;
        Storage.write(name, null);
        return found ? DONE : FAILED;
    }

    public static int copy(String from, String to) throws IOException {
        byte[] bytes = Storage.read(from);
        if (bytes == null) {
            return FAILED;
        }
        Storage.write(to, bytes);
        return DONE;
    }

    public static int rename(String from, String to) throws IOException {
        if (copy(from, to) == FAILED) {
            return FAILED;
        }
        return Storage.path(from).equalsIgnoreCase(Storage.path(to)) ? DONE : delete(from);
    }

    public static int debugWrite(String name, String text) throws IOException {
        File file = new File();
        int descriptor = file.open(name);
        file.seek(descriptor, file.length(descriptor));
        byte[] bytes = text.getBytes();
        file.write(descriptor, bytes, 0, bytes.length);
        file.close(descriptor);
        return DONE;
    }

    public static void truncate(int descriptor, int size) throws IOException {
        Place place = find(descriptor);
        Storage.write(place.name, resized(place.bytes(), size));
    }

    /** Makes the file if there is none. */
    public int open(String name) throws IOException {
        if (Storage.read(name) == null) {
            Storage.write(name, new byte[0]);
        }
        synchronized (OPEN) {
            if (!OPEN.contains(null)) {
                OPEN.addElement(null);
            }
            int free = OPEN.indexOf(null);
            OPEN.setElementAt(new Place(name), free);
            return free + 1;
        }
    }

    public int close(int descriptor) throws IOException {
        find(descriptor);
        OPEN.setElementAt(null, descriptor - 1);
        return 0;
    }

    public int length(int descriptor) throws IOException {
        return find(descriptor).bytes().length;
    }

    public int seek(int descriptor, int position) throws IOException {
        Place place = find(descriptor);
        return position < 0 ? FAILED : (place.position = position);
    }

    public int read(int descriptor, byte[] target, int offset, int length) throws IOException {
        Place place = find(descriptor);
        byte[] bytes = place.bytes();
        int count = Math.max(0, Math.min(length, bytes.length - place.position));
        System.arraycopy(bytes, Math.min(place.position, bytes.length), target, offset, count);
        place.position += count;
        return count;
    }

    public int write(int descriptor, byte[] source, int offset, int length) throws IOException {
        Place place = find(descriptor);
        byte[] bytes = place.bytes();
        bytes = resized(bytes, Math.max(bytes.length, place.position + length));
        System.arraycopy(source, offset, bytes, place.position, length);
        Storage.write(place.name, bytes);
        place.position += length;
        return length;
    }

    private static byte[] resized(byte[] bytes, int size) {
        byte[] copy = new byte[size];
        System.arraycopy(bytes, 0, copy, 0, Math.min(size, bytes.length));
        return copy;
    }

    private static Place find(int descriptor) throws IOException {
        if (descriptor < 1 || descriptor > OPEN.size() || OPEN.elementAt(descriptor - 1) == null) {
            throw new IOException("no such open file: " + descriptor);
        }
        return (Place) OPEN.elementAt(descriptor - 1);
    }

    /** A position in an open file. */
    private static final class Place {
        final String name;
        int position;

        Place(String name) {
            this.name = name;
        }

        byte[] bytes() throws IOException {
            byte[] bytes = Storage.read(name);
            return bytes == null ? new byte[0] : bytes;
        }
    }
}

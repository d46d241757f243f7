package java.lang;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** A class, an interface or an array type, as a running program sees it. */
public final class Class {
    /** Set by the virtual machine. */
    private String name;

    private Class() {}

    public static native Class forName(String name) throws ClassNotFoundException;

    public Object newInstance() throws InstantiationException, IllegalAccessException {
        Object instance = allocate();
        construct(instance);
        return instance;
    }

    public native boolean isInstance(Object object);

    public native boolean isAssignableFrom(Class other);

    public native boolean isInterface();

    public native boolean isArray();

    public String getName() {
        return name;
    }

    /** Served from memory: games count on full reads, full skips and an exact available(). */
    public InputStream getResourceAsStream(String path) {
        byte[] bytes = readResource(path);
        return bytes == null ? null : new ByteArrayInputStream(bytes);
    }

    public String toString() {
        return (isInterface() ? "interface " : "class ") + name;
    }

    private native Object allocate();

    private static native void construct(Object instance);

    private native byte[] readResource(String path);
}

package candybar.support;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.io.Writer;
import javax.microedition.io.Connection;

/** What class literals, the cloning of arrays and try-with-resources become. */
public final class Support {
    private Support() {}

    /** The class of the objects in an array, whose own class has a name like "[Lgame.Hero;". */
    public static Class elementClass(Object array) throws ClassNotFoundException {
        String name = array.getClass().getName();
        return Class.forName(name.substring(2, name.length() - 1));
    }

    public static Object copy(Object source, int length, Object target) {
        System.arraycopy(source, 0, target, 0, length);
        return target;
    }

    public static void close(Object resource) throws Exception {
        if (resource instanceof InputStream) {
            ((InputStream) resource).close();
        } else if (resource instanceof OutputStream) {
            ((OutputStream) resource).close();
        } else if (resource instanceof Reader) {
            ((Reader) resource).close();
        } else if (resource instanceof Writer) {
            ((Writer) resource).close();
        } else if (resource instanceof Connection) {
            ((Connection) resource).close();
        } else {
            ((Resource) resource).close();
        }
    }
}

import java.io.DataInputStream;
import java.util.Stack;
import java.util.Vector;

/** Class objects, resources and identity. */
public class Reflection extends Cases {
    public abstract static class Vague {}

    public static class Needy {
        public Needy(int argument) {}
    }

    public static class Moody {
        public Moody() throws java.io.IOException {
            throw new java.io.IOException();
        }
    }

    public static class Shy {
        private Shy() {}

        static Object make() throws Exception {
            return Shy.class.newInstance().getClass();
        }
    }

    public static void main(String[] args) {
        Class[] classes = {
            Object.class, Vector.class, Stack.class, Runnable.class, Thread.class, int[].class,
            Object[].class, Thread[][].class, Vague.class,
        };
        for (int i = 0; i < classes.length; i++) {
            Class it = classes[i];
            StringBuffer row = new StringBuffer(it + " " + it.isInterface() + " " + it.isArray());
            row.append(' ').append(it.isInstance(new Stack())).append(it.isInstance(null));
            for (int j = 0; j < classes.length; j++) {
                row.append(it.isAssignableFrom(classes[j]) ? " y" : " n");
            }
            Say.line(row);
        }
        new Reflection().printAll();
    }

    Object run(int index) throws Exception {
        Object object = new Object();
        switch (index) {
            case 0: return "" + (Class.forName("java.lang.String") == "".getClass());
            case 1: return Class.forName("[[Ljava.lang.String;");
            case 2: return Class.forName("[J");
            case 3: return Class.forName("java/lang/String");
            case 4: return Class.forName("com.vendor.Absent");
            case 5: return Class.forName("[Lcom.vendor.Absent;");
            case 6: return Class.forName("");
            case 7: return Class.forName("[");
            case 8: return Class.forName("int");
            case 9: return Vector.class.newInstance();
            case 10: return Vague.class.newInstance();
            case 11: return Runnable.class.newInstance();
            case 12: return Needy.class.newInstance();
            case 13: return Moody.class.newInstance();
            case 14: return Math.class.newInstance();
            case 15: return int[].class.newInstance();
            case 16: return "" + Object.class.isAssignableFrom(null);
            case 17: return read(getClass(), "/family/motto.txt");
            case 18: return read(family.Parent.class, "motto.txt");
            case 19: return getClass().getResourceAsStream("motto.txt");
            case 20:
                int hash = object.hashCode();
                System.gc();
                return (hash == System.identityHashCode(object)) + " " + object.equals(null);
            case 21:
                String expected = "java.lang.Object@" + Integer.toHexString(object.hashCode());
                return expected.equals(object.toString()) + " " + System.identityHashCode(null);
            case 22: return System.getProperty("no.such.property");
            case 23: return System.getProperty("");
            case 24: return System.getProperty(null);
            case 25: return Shy.make();
            default: return END;
        }
    }

    static String read(Class near, String name) throws Exception {
        DataInputStream in = new DataInputStream(near.getResourceAsStream(name));
        byte[] bytes = new byte[in.available()];
        in.readFully(bytes);
        return new String(bytes) + in.read();
    }
}

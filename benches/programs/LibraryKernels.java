import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Vector;

/** Kernels that spend their time in the class library. */
final class LibraryKernels {
    private LibraryKernels() {}

    static Kernel named(String name) {
        if (name.equals("strings")) {
            return new Strings();
        }
        return name.equals("collections") ? (Kernel) new Collections() : new Streams();
    }

    /** Builds lines of text, and takes them apart. */
    static final class Strings extends Kernel {
        int round(int seed) {
            int sum = 0;
            for (int i = 0; i < 200; i++) {
                StringBuffer buffer = new StringBuffer();
                buffer.append("score=").append(i * seed).append(';').append(" level ").append(i);
                String line = buffer.toString();
                int end = line.indexOf(';');
                sum += Integer.parseInt(line.substring(line.indexOf('=') + 1, end));
                sum += line.substring(end + 1).trim().toUpperCase().hashCode();
                sum += line.startsWith("score") && !line.equals("score") ? 1 : 0;
                for (int j = 0; j < line.length(); j++) {
                    sum += line.charAt(j);
                }
            }
            return sum;
        }
    }

    static final class Collections extends Kernel {
        int round(int seed) {
            Vector list = new Vector();
            Hashtable table = new Hashtable();
            for (int i = 0; i < 500; i++) {
                Integer key = new Integer(i * 7 + seed);
                list.addElement(key);
                table.put(key, new Integer(i));
            }
            int sum = 0;
            for (int i = 0; i < list.size(); i++) {
                sum += ((Integer) table.get(list.elementAt(i))).intValue();
            }
            for (Enumeration keys = table.keys(); keys.hasMoreElements(); ) {
                sum += ((Integer) keys.nextElement()).intValue();
            }
            while (!list.isEmpty()) {
                table.remove(list.firstElement());
                list.removeElementAt(0);
            }
            return sum + table.size();
        }
    }

    /** Writes a level's records, and parses them. */
    static final class Streams extends Kernel {
        int round(int seed) {
            try {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                DataOutputStream out = new DataOutputStream(bytes);
                for (int i = 0; i < 300; i++) {
                    out.writeByte(i);
                    out.writeShort(i * 3);
                    out.writeInt(i * seed);
                    out.writeUTF("a monster");
                }
                DataInputStream in =
                        new DataInputStream(new ByteArrayInputStream(bytes.toByteArray()));
                int sum = 0;
                while (in.available() > 0) {
                    sum += in.readByte() + in.readShort() + in.readInt() + in.readUTF().length();
                }
                return sum;
            } catch (IOException e) {
                throw new RuntimeException(e.toString());
            }
        }
    }
}

import java.util.*;

/** Vector, Stack and Hashtable, whose order of enumeration games depend on. */
public class Containers extends Cases {
    /** Many are equal, and more share a hash code. */
    static class Key {
        final int id;

        Key(int id) {
            this.id = id;
        }

        public int hashCode() {
            return id / 2 * -1000003;
        }

        public boolean equals(Object other) {
            return other instanceof Key && ((Key) other).id == id;
        }

        public String toString() {
            return "k" + id;
        }
    }

    public static void main(String[] args) {
        Random random = new Random(7);
        exercise(new Vector(), random);
        exercise(new Vector(0, 3), random);
        exercise(new Hashtable(), random);
        exercise(new Hashtable(0), random);
        exercise(new Hashtable(16), random);
        new Containers().printAll();
    }

    static void exercise(Vector vector, Random random) {
        for (int step = 0; step < 80; step++) {
            Object element = step % 9 == 0 ? null : new Key(random.nextInt(8));
            int at = random.nextInt(vector.size() + 1);
            switch (random.nextInt(at < vector.size() ? 7 : 5)) {
                case 0: case 1: vector.addElement(element); break;
                case 2: case 3: vector.insertElementAt(element, at); break;
                case 4: System.out.print(vector.removeElement(element)); break;
                case 5: vector.removeElementAt(at); break;
                default: vector.setElementAt(element, at);
            }
            System.out.print(" " + vector.indexOf(element, at) + vector.lastIndexOf(element));
            if (step % 10 == 9) {
                Say.line(" " + vector.capacity() + vector + list(vector.elements()));
            }
        }
    }

    static void exercise(Hashtable table, Random random) {
        for (int step = 0; step < 100; step++) {
            int id = random.nextInt(30);
            Object key = step % 2 == 0 ? (Object) new Key(id) : "level" + id;
            Object old = step % 5 == 4 ? table.remove(key) : table.put(key, new Integer(step));
            System.out.print(" " + old + table.get(new Key(id)) + table.containsKey(key));
            if (step < 10 || step % 10 == 9) {
                Say.line(" " + table.size() + table + list(table.keys()) + list(table.elements()));
            }
        }
    }

    static Object list(Enumeration items) {
        StringBuffer text = new StringBuffer();
        while (items.hasMoreElements()) {
            text.append(' ').append(items.nextElement());
        }
        return text;
    }

    Object run(int index) {
        Stack stack = new Stack();
        stack.push("a");
        stack.push("b");
        Hashtable table = new Hashtable();
        table.put("key", "value");
        switch (index) {
            case 0: return stack.search("a") + " " + stack.search("z") + stack.pop() + stack.peek();
            case 1: stack.removeAllElements(); return stack.empty() + "" + stack.pop();
            case 2: return stack.elementAt(2);
            case 3: return stack.elementAt(-1);
            case 4: stack.insertElementAt("c", 3); return stack;
            case 5: stack.removeElementAt(-1); return stack;
            case 6: stack.setElementAt("c", 2); return stack;
            case 7: stack.setSize(1); stack.setSize(25); return stack.capacity() + "" + stack;
            case 8: stack.setSize(-1); return stack;
            case 9: stack.trimToSize(); stack.ensureCapacity(3); return "" + stack.capacity();
            case 10: return "" + stack.firstElement() + stack.lastElement() + stack.contains(null);
            case 11: return new Vector().firstElement();
            case 12: return new Vector().lastElement();
            case 13: return new Vector().elements().nextElement();
            case 14: return new Vector(-1);
            case 15: return "" + stack.lastIndexOf("a", 2);
            case 16: stack.copyInto(new Object[1]); return "copied";
            case 17: stack.copyInto(new Integer[2]); return "copied";
            case 18: return table.put(null, "value");
            case 19: return table.put("key", null);
            case 20: return table.get(null);
            case 21: return "" + table.contains(null);
            case 22: return table.contains("value") + " " + table.contains("key");
            case 23: table.clear(); return table.isEmpty() + "" + table;
            case 24: return table.keys().nextElement();
            case 25: return new Hashtable().keys().nextElement();
            case 26: return new Hashtable(-1);
            case 27:
                for (int i = 0; i < 20; i++) {
                    table.put(new Key(i), "");
                }
                for (Enumeration keys = table.keys(); keys.hasMoreElements(); ) {
                    table.remove(keys.nextElement());
                }
                return table;
            default: return END;
        }
    }
}

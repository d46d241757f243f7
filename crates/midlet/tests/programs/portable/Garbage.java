import java.lang.ref.WeakReference;
import java.util.Random;

/** What the collector must keep, and what it must let go. */
public class Garbage {
    static Object root;

    static class Node {
        long padding = -1;
        Node left;
        int value;
        Node right;
    }

    public static void main(String[] args) {
        Object local = new int[10];
        root = new StringBuffer("static");
        Object[] holder = {new Object()};
        WeakReference[] references = {
            new WeakReference(local), new WeakReference(root), new WeakReference(holder[0]),
            new WeakReference("literal"), new WeakReference(null), toRing(),
        };
        collect(references);
        root = null;
        holder[0] = null;
        collect(references);
        Say.line("" + (references[0].get() == local));
        references[0].clear();
        collect(references);
        shuffleGraph();

        Runtime runtime = Runtime.getRuntime();
        Say.line("" + (0 < runtime.freeMemory() && runtime.freeMemory() < runtime.totalMemory()));
    }

    static WeakReference toRing() {
        Node node = new Node();
        node.left = new Node();
        node.left.right = node;
        return new WeakReference(node);
    }

    static void collect(WeakReference[] references) {
        System.gc();
        StringBuffer row = new StringBuffer();
        for (int i = 0; i < references.length; i++) {
            row.append(references[i].get() == null ? " cleared" : " alive");
        }
        Say.line(row);
    }

    static void shuffleGraph() {
        Random random = new Random(1);
        Node[] nodes = new Node[20];
        for (int i = 0; i < 600; i++) {
            Node node = new Node();
            node.value = i;
            node.left = nodes[random.nextInt(nodes.length)];
            node.right = i % 3 == 0 ? node : nodes[random.nextInt(nodes.length)];
            nodes[random.nextInt(nodes.length)] = node;
            root = new byte[random.nextInt(9)];
            if (i % 100 == 0) {
                System.gc();
            }
        }
        for (int i = 0; i < nodes.length; i++) {
            long sum = 0;
            for (Node node = nodes[i]; node != null; node = node.left) {
                sum = sum * 31 + node.value + (node.right == null ? 0 : node.right.value);
                sum ^= node.padding;
            }
            Say.line("" + sum);
        }
    }
}

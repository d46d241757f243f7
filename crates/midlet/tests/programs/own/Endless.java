/** Four threads that never block, each in another kind of loop. */
public class Endless extends Thread {
    final int kind;

    Endless(int kind) {
        this.kind = kind;
    }

    public static void main(String[] args) {
        for (int kind = 0; kind < 4; kind++) {
            new Endless(kind).start();
        }
    }

    public void run() {
        System.out.print(kind);
        if (kind == 0) {
            while (true) {}
        } else if (kind == 1) {
            branch(100);
        }
        while (kind == 2) {
            try {
                System.out.print(1 / (kind - 2));
            } catch (ArithmeticException expected) {
                continue;
            }
        }
        while (true) {
            new String(new char[1000]).hashCode();
        }
    }

    /** Has no loop, and would take longer than the world has. */
    static void branch(int depth) {
        if (depth > 0) {
            branch(depth - 1);
            branch(depth - 1);
        }
    }
}

/** Kernels that spend their time in the interpreter. */
final class BytecodeKernels {
    private BytecodeKernels() {}

    static Kernel named(String name) {
        String[] names = {
            "arrays", "grids", "virtual-calls", "interface-calls", "recursion", "allocation",
            "fixed-point", "floats", "switches", "exceptions", "monitors",
        };
        Kernel[] kernels = {
            new Arrays(), new Grids(), new VirtualCalls(), new InterfaceCalls(), new Recursion(),
            new Allocation(), new FixedPoint(), new Floats(), new Switches(), new Exceptions(),
            new Monitors(),
        };
        for (int i = 0; i < names.length; i++) {
            if (names[i].equals(name)) {
                return kernels[i];
            }
        }
        return null;
    }

    /** A sieve, then a blur of pixels. */
    static final class Arrays extends Kernel {
        final boolean[] composite = new boolean[8192];
        final int[] pixels = new int[4096];

        int round(int seed) {
            boolean[] composite = this.composite;
            for (int i = 0; i < composite.length; i++) {
                composite[i] = false;
            }
            int primes = 0;
            for (int i = 2; i < composite.length; i++) {
                if (!composite[i]) {
                    pixels[primes++] = i * seed;
                    for (int j = i + i; j < composite.length; j += i) {
                        composite[j] = true;
                    }
                }
            }
            for (int i = 1; i < pixels.length - 1; i++) {
                pixels[i] = (pixels[i - 1] + 2 * pixels[i] + pixels[i + 1]) >> 2 & 0xffffff;
            }
            return primes + pixels[1000];
        }
    }

    /** A step of Life, on static arrays of arrays as games keep their maps. */
    static final class Grids extends Kernel {
        static byte[][] cells = new byte[64][64];
        static byte[][] next = new byte[64][64];

        int round(int seed) {
            for (int i = 1; i < 63; i++) {
                cells[i][1 + (i * i + seed) % 62] = 1;
            }
            int alive = 0;
            for (int y = 1; y < 63; y++) {
                for (int x = 1; x < 63; x++) {
                    int around = cells[y - 1][x - 1] + cells[y - 1][x] + cells[y - 1][x + 1]
                            + cells[y][x - 1] + cells[y][x + 1]
                            + cells[y + 1][x - 1] + cells[y + 1][x] + cells[y + 1][x + 1];
                    next[y][x] = (byte) (around == 3 || around == 2 && cells[y][x] != 0 ? 1 : 0);
                    alive += next[y][x];
                }
            }
            byte[][] old = cells;
            cells = next;
            next = old;
            return alive;
        }
    }

    interface Mover {
        int move(int step);
    }

    abstract static class Actor implements Mover {
        int position;

        static Actor[] crowd() {
            Actor[] actors = new Actor[60];
            for (int i = 0; i < actors.length; i += 3) {
                actors[i] = new Walker();
                actors[i + 1] = new Jumper();
                actors[i + 2] = new Sitter();
            }
            return actors;
        }

        public abstract int move(int step);
    }

    static final class Walker extends Actor {
        public int move(int step) {
            return position += step;
        }
    }

    static final class Jumper extends Actor {
        public int move(int step) {
            return position ^= step << 3;
        }
    }

    static final class Sitter extends Actor {
        public int move(int step) {
            return position;
        }
    }

    static final class VirtualCalls extends Kernel {
        final Actor[] actors = Actor.crowd();

        int round(int seed) {
            int sum = 0;
            for (int step = 0; step < 200; step++) {
                for (int i = 0; i < actors.length; i++) {
                    sum += actors[i].move(step + seed);
                }
            }
            return sum;
        }
    }

    static final class InterfaceCalls extends Kernel {
        final Mover[] movers = Actor.crowd();

        int round(int seed) {
            int sum = 0;
            for (int step = 0; step < 200; step++) {
                for (int i = 0; i < movers.length; i++) {
                    sum += movers[i].move(step + seed);
                }
            }
            return sum;
        }
    }

    static final class Recursion extends Kernel {
        static int fibonacci(int n) {
            return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
        }

        int round(int seed) {
            return fibonacci(19 + seed % 2);
        }
    }

    /** Short-lived objects and arrays, and a list that outlives some collections. */
    static final class Allocation extends Kernel {
        static final class Node {
            final int[] position;
            final Node next;

            Node(int x, int y, Node next) {
                this.position = new int[] {x, y};
                this.next = next;
            }
        }

        int round(int seed) {
            Node list = null;
            for (int i = 0; i < 5000; i++) {
                list = new Node(i, seed, i % 500 == 0 ? null : list);
            }
            int sum = 0;
            for (; list != null; list = list.next) {
                sum += list.position[0] + list.position[1];
            }
            return sum;
        }
    }

    /** The Mandelbrot set in 16.16. */
    static final class FixedPoint extends Kernel {
        int round(int seed) {
            int total = 0;
            for (int cy = -0x10000; cy < 0x10000; cy += 0x1800) {
                for (int cx = -0x20000 + seed; cx < 0x8000; cx += 0x1800) {
                    int x = 0;
                    int y = 0;
                    for (int i = 0; i < 40; i++, total++) {
                        int xx = (int) ((long) x * x >> 16);
                        int yy = (int) ((long) y * y >> 16);
                        if (xx + yy > 0x40000) {
                            break;
                        }
                        y = (int) ((long) x * y >> 15) + cy;
                        x = xx - yy + cx;
                    }
                }
            }
            return total;
        }
    }

    /** Particles on springs in floats, with their energy in doubles. */
    static final class Floats extends Kernel {
        final float[] positions = new float[256];
        final float[] speeds = new float[256];

        int round(int seed) {
            positions[seed & 255] += 10f;
            double energy = 0;
            for (int step = 0; step < 30; step++) {
                for (int i = 1; i < 255; i++) {
                    float pull = (positions[i - 1] + positions[i + 1]) * 0.5f - positions[i];
                    float speed = (speeds[i] + pull * 0.3f) * 0.999f;
                    speeds[i] = speed > 4f ? 4f : speed;
                    positions[i] += speed + 0.001f;
                    energy += (double) speed * speed / 2.0;
                }
            }
            return (int) energy;
        }
    }

    /** A script interpreter, with a dense switch and a sparse one. */
    static final class Switches extends Kernel {
        final byte[] script = new byte[100];

        Switches() {
            for (int i = 0; i < script.length; i++) {
                script[i] = (byte) (i * i * 7 % 11 % 6);
            }
        }

        int round(int seed) {
            int value = seed;
            for (int pass = 0; pass < 100; pass++) {
                for (int i = 0; i < script.length; i++) {
                    switch (script[i]) {
                        case 0: value += i; break;
                        case 1: value ^= pass; break;
                        case 2: value *= 3; break;
                        case 3: value -= 7; break;
                        case 4: value >>>= 1; break;
                        default: value = ~value;
                    }
                    switch (script[i] * 100) {
                        case 0: value++; break;
                        case 200: value += 5; break;
                        case 300: value -= 2; break;
                        case 500: value += pass; break;
                        default: break;
                    }
                }
            }
            return value;
        }
    }

    /** Exceptions made by the program and by the machine, caught a few frames up. */
    static final class Exceptions extends Kernel {
        final int[] small = new int[1];

        int fail(int depth, int kind) {
            if (depth > 0) {
                return fail(depth - 1, kind) + 1;
            }
            if (kind % 2 == 0) {
                throw new IllegalArgumentException("even");
            }
            return small[kind];
        }

        int round(int seed) {
            int caught = seed;
            for (int i = 0; i < 200; i++) {
                try {
                    caught += fail(3, i);
                } catch (IllegalArgumentException e) {
                    caught += 1;
                } catch (ArrayIndexOutOfBoundsException e) {
                    caught += 1000;
                }
            }
            return caught;
        }
    }

    static final class Monitors extends Kernel {
        final Object lock = new Object();
        int count;

        synchronized void add(int amount) {
            count += amount;
        }

        int round(int seed) {
            for (int i = 0; i < 5000; i++) {
                add(seed);
                synchronized (lock) {
                    count ^= i;
                }
            }
            return count;
        }
    }
}

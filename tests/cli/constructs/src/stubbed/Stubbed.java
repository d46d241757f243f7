package stubbed;

import java.io.IOException;
import java.io.InputStream;
import java.util.Vector;

/** What compiles only against the stubs of `build`. It is checked, and never run. */
public class Stubbed {
    @interface Mark {
        int value() default 1;
    }

    static class Resource implements AutoCloseable {
        @Override
        public void close() {}
    }

    class Holder {
        Holder(Object held) {}
    }

    class Capturing extends Holder {
        Capturing(final int number) {
            super(new Object() {
                public String toString() {
                    return "" + number + twice(1);
                }
            });
        }
    }

    @Mark
    strictfp double twice(double value) {
        assert value > 0 : "not positive: " + value;
        return value * 2;
    }

    int first(String name) throws IOException {
        try (Resource own = new Resource();
                InputStream in = getClass().getResourceAsStream(name)) {
            return name == null ? -1 : in.read();
        }
    }

    static <T extends Vector & Runnable> int both(T list, Integer[] counts) {
        list.run();
        return list.size() + counts[0]++;
    }
}

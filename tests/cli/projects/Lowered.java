import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.Hashtable;
import java.util.Iterator;
import java.util.Objects;
import java.util.Stack;
import javax.microedition.midlet.MIDlet;

/** Prints the results of what needs more than a phone has. It uses nothing new in CLDC 1.1. */
public class Lowered extends MIDlet {
    @Retention(RetentionPolicy.RUNTIME)
    @interface Note {
        String value();
    }

    /** Counts down, and says when it is closed. */
    static class Countdown implements Iterable<Integer>, AutoCloseable {
        @Override
        public Iterator<Integer> iterator() {
            return new Iterator<Integer>() {
                int left = 3;

                public boolean hasNext() {
                    return left > 0;
                }

                public Integer next() {
                    return left--;
                }
            };
        }

        @Override
        public void close() {
            say("closed");
            throw new IllegalStateException("suppressed");
        }
    }

    interface Sized {
        int[] SIZES = {7};

        int size();
    }

    interface Shape extends Sized {}

    /** Leaves size() to its children. */
    abstract static class Blank implements Shape {
        int twice() {
            return 2 * size() + SIZES[0];
        }
    }

    static void say(Object what) {
        System.out.println(what);
    }

    @Note("ignored")
    @SuppressWarnings("unused")
    protected void startApp() {
        try (Countdown countdown = new Countdown();
                InputStream in = new ByteArrayInputStream(new byte[] {9})) {
            StringBuilder text = new StringBuilder().append(in.read());
            for (int number : countdown) {
                text.insert(0, number);
            }
            throw new IOException(text.toString());
        } catch (IOException | RuntimeException e) {
            say(e.getMessage());
        }

        Integer small = 127, same = 127, large = 128, other = 128;
        Object[] boxes = {true, 'é', (byte) -128, (short) 300, 1L << 40, small == same};
        for (Object box : boxes) {
            say(box);
        }
        say(large.equals(other));

        Hashtable<String, Stack<Integer>> piles = new Hashtable<>();
        piles.put("pile", new Stack<Integer>());
        piles.get("pile").push(20);
        Stack<Integer> pile = piles.elements().nextElement();
        say(piles.keys().nextElement().length() + pile.elementAt(0) + pile.pop());

        Class<?> literal = Countdown.class;
        say(literal.isInstance(new Countdown()) + " " + int[][].class.getName());
        String[] words = {"a"};
        String[] copy = words.clone();
        words[0] = "b";
        Object unlike = words.length > 0 ? words : new int[0];
        say(copy[0] + (unlike == words));

        assert false : "assertions are off";
        try {
            throw new AssertionError(42);
        } catch (AssertionError e) {
            say(e.getMessage());
        }
        try {
            Objects.requireNonNull(getAppProperty("Absent")).length();
        } catch (NullPointerException e) {
            say("null");
        }

        long captured = large;
        Blank blank = new Blank() {
            public int size() {
                return (int) captured + getAppProperty("MIDlet-Name").length();
            }
        };
        say(blank.twice() + " " + ((Shape) blank).size());
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

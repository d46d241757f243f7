package every;

import every.other.Base;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.InputStream;
import java.util.Stack;
import java.util.Vector;

/** Places where two types meet, and objects that wait across a jump for their constructors. */
class Merges extends Base {
    interface Named {
        String name();
    }

    static class Left implements Named {
        public String name() {
            return "left";
        }
    }

    static class Right implements Named {
        public String name() {
            return "right";
        }
    }

    Merges(int seed) {
        this(seed > 5 ? new StringBuffer(seed > 9 ? "big" : "fair") : null, seed < 0 ? 1L : 2L);
    }

    Merges(StringBuffer text, long count) {
        super(text == null ? "none" : text.toString() + count);
    }

    static void run(int seed) {
        boolean odd = seed % 2 == 1;
        Named named = odd ? new Left() : new Right();
        Named[] all = odd ? new Left[] {new Left()} : new Right[] {new Right()};
        Vector list = odd ? new Vector() : new Stack();
        Object array = odd ? new int[1] : new long[1][1];
        Object[] rows = odd ? new String[1][] : new int[2][];
        InputStream in = new ByteArrayInputStream(new byte[1]);
        in = odd ? in : new DataInputStream(in);
        String nothing = null;
        for (int i = 0; i < seed; i++) {
            list.addElement(nothing);
            nothing = i > 2 ? named.name() : null;
        }
        Main.say(first(all) + nothing + list.size() + (array instanceof long[][]) + rows.length);
        Main.say(in.markSupported() + " " + new Merges(seed).guarded(odd));
    }

    static String first(Named[] all) {
        return all[0].name();
    }

    String guarded(boolean odd) {
        Merges other = odd ? this : new Merges(0);
        Named inner = new Named() {
            public String name() {
                return secret() + uses++;
            }
        };
        return other.secret() + other.uses++ + super.toString() + inner.name();
    }

    public String toString() {
        return "merges";
    }
}

import family.Grandchild;
import family.Parent;
import family.away.Child;

/** Which method or field a name reaches, through interfaces, subclasses and packages. */
public class Dispatch {
    interface Shape {
        String name();
    }

    interface Solid extends Shape {
        long volume(long side, double scale);
    }

    interface Labelled {
        String name();
    }

    /** Leaves name() to its subclasses without declaring it. */
    abstract static class Partial implements Solid {
        public long volume(long side, double scale) {
            return (long) (side * scale) + name().length();
        }
    }

    static class Plain {
        String field = "plain field";

        public String name() {
            return "plain " + secret();
        }

        private String secret() {
            return "secret";
        }

        static String shared() {
            return "plain static";
        }
    }

    static class Adopter extends Plain implements Shape, Labelled {
        String field = "adopter field";

        String secret() {
            return "leaked";
        }

        static String shared() {
            return "adopter static";
        }
    }

    static class Heir extends Adopter {
        public String name() {
            return "heir of " + super.name();
        }
    }

    static class Cube extends Partial {
        public String name() {
            return "cube";
        }
    }

    /** Loaded only after calls to Early.value have run with no other body to choose. */
    static class Late extends Early {
        int value() {
            return 2;
        }
    }

    static class Early {
        int value() {
            return 1;
        }
    }

    private int hidden = 5;

    class Inner {
        int bump() {
            return hidden++;
        }
    }

    public static void main(String[] args) throws Exception {
        final String captured = "anonymous" + args.length;
        Shape[] shapes = {
            new Adopter(), new Heir(), new Cube(), new Partial() {
                public String name() {
                    return captured;
                }
            },
        };
        for (int i = 0; i < 8; i++) {
            Shape shape = shapes[i * 3 % 4];
            Say.line(shape.name() + " " + shape.equals(shapes[0]) + " " + describe(shape));
        }

        Heir heir = new Heir();
        Plain plain = heir;
        Say.line(heir.field + ", " + plain.field + ", " + heir.shared() + ", " + plain.shared());

        Early early = new Early();
        for (int i = 0; i < 4; i++) {
            Say.line("value " + early.value());
            if (i == 1) {
                early = (Early) Class.forName("Dispatch$Late").newInstance();
            }
        }

        Dispatch outer = new Dispatch();
        Say.line(outer.new Inner().bump() + " " + outer.hidden);

        Say.line(new Parent().ask());
        Say.line(new Child().ask() + ", " + new Child().askChild());
        Say.line(new Grandchild().ask() + ", " + new Grandchild().askChild());
    }

    static String describe(Shape shape) {
        if (shape instanceof Labelled) {
            return ((Labelled) shape).name();
        }
        return ((Partial) shape).name() + ((Solid) shape).volume(1L << 33, 1.5);
    }
}

/** What today's javac calls in the library behind the programmer's back. */
public class Modern {
    class Inner {}

    interface Greeter {
        default String greet() {
            return "hello " + name();
        }

        String name();

        static Greeter of(final String name) {
            return new Greeter() {
                public String name() {
                    return name;
                }
            };
        }
    }

    static class Box<T> {
        T get() {
            return null;
        }
    }

    static class TextBox extends Box<String> {
        String get() {
            return "bridged";
        }
    }

    public static void main(String[] args) {
        Integer small = 127;
        Long big = 1L << 40;
        Character letter = 'x';
        Boolean flag = true;
        small++;
        System.out.println(small + " " + (big + small) + letter + flag);
        System.out.println((box(127) == box(127)) + " " + (box('x') == box('x')));
        System.out.println(join((byte) -128, (short) 300, -128L, 1.5f, 2.5, '\u00e9' + 0, null));
        for (String word : new String[] {"Aa", "BB", "other"}) {
            switch (word) {
                case "Aa": System.out.println(1); break;
                case "BB": System.out.println(2); break;
                default: System.out.println(Greeter.of(word).greet());
            }
        }
        Box<String> box = new TextBox();
        System.out.println(box.get() + " " + Modern.class.getName() + 0.5f + 1e-5 + 'c' + 2L);
        try {
            Modern outer = null;
            outer.new Inner();
        } catch (NullPointerException | ArithmeticException thrown) {
            System.out.println(thrown.getClass());
        }
    }

    static Object box(Object value) {
        return value;
    }

    static String join(Object... values) {
        String text = "";
        for (Object value : values) {
            text += value + " ";
        }
        return text;
    }
}

/** Uses classes that the test has spoiled. Each fails only when it is used, and again each time. */
public class Damaged {
    static class Absent {}

    static class Orphan extends Absent {}

    static class Truncated {}

    static class Scribbled {}

    static class Futuristic {}

    static class Misnamed {}

    static class Square {}

    static class Circle extends Square {}

    static class Changed {
        static int field;

        static void method() {}

        static native void foreign();
    }

    static class Lazy implements Runnable {
        public void run() {}
    }

    static class Nonsense {
        public static void main(String[] args) {}
    }

    public static void main(String[] args) {
        for (int i = 0; i <= 14; i++) {
            String first = attempt(i);
            System.out.println(i + " " + first + (first.equals(attempt(i)) ? "" : ", only once"));
        }
    }

    static String attempt(int index) {
        try {
            use(index);
            return "works";
        } catch (Throwable thrown) {
            return thrown.getClass().getName();
        }
    }

    static void use(int index) throws Exception {
        switch (index) {
            case 0: new Absent(); break;
            case 1: Class.forName("Damaged$Absent"); break;
            case 2: Class.forName("Damaged$Orphan"); break;
            case 3: new Truncated(); break;
            case 4: new Scribbled(); break;
            case 5: new Futuristic(); break;
            case 6: new Misnamed(); break;
            case 7: new Circle(); break;
            case 8: Changed.field++; break;
            case 9: Changed.method(); break;
            case 10: Changed.foreign(); break;
            case 11: ((Runnable) new Lazy()).run(); break;
            case 12: Nonsense.main(null); break;
            case 13: Object nothing = (Absent) (Object) null; break;
            default: new Changed();
        }
    }
}

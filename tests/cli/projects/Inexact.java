/** Each line that ends in a comment is refused with those words. */
public class Inexact {
    abstract static class Eager {
        Eager() {
            start();
        }

        abstract void start();
    }

    int starts;

    Object[] copy(Object[] things) {
        new Eager() {
            void start() {
                starts++; // the parent's constructor calls this
            }
        };
        return things.clone(); // use System.arraycopy
    }
}

/** Each line that ends in a comment is refused with those words. */
public class Features {
    enum Suit { // no enums
        HEARTS {},
        SPADES
    }

    interface Greeter {
        default int greet() { return 1; } // no static or default methods

        static int count() { return 2; } // no static or default methods
    }

    native void poke(); // no native methods

    int play(Suit suit, Object thing) {
        Runnable lambda = () -> {}; // no lambdas
        Runnable reference = this::poke; // no lambdas
        Object kept = (Runnable & java.io.Serializable) () -> play(suit, thing); // no lambdas
        if (thing instanceof AutoCloseable) { // no java.lang.AutoCloseable
            return 0;
        }
        switch (suit) {
            case HEARTS:
                return 1;
            default:
                return Suit.values().length;
        }
    }
}

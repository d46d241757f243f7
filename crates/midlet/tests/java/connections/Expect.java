import javax.microedition.io.Connector;

/** Prints the expectations that fail. A subclass is a numbered list of calls that may throw. */
abstract class Expect {
    abstract void attempt(int number) throws Exception;

    /** Takes the initials of what each attempt should throw, such as NPE, or ok. */
    void outcomes(String expected) {
        String seen = outcome(0);
        int number = 0;
        for (int at = expected.indexOf(' '); at >= 0; at = expected.indexOf(' ', at + 1)) {
            seen += " " + outcome(++number);
        }
        same(expected, seen);
    }

    static void same(String expected, Object seen) {
        if (!expected.equals(String.valueOf(seen))) {
            System.out.println("expected " + expected + "\n but saw " + seen);
        }
    }

    static void opening(String expected, final String... urls) {
        Expect open = new Expect() {
            void attempt(int number) throws Exception {
                Connector.open(urls[number]).close();
            }
        };
        for (int i = 0; i < urls.length; i++) {
            same(urls[i] + " " + expected, urls[i] + " " + open.outcome(i));
        }
    }

    static void done() {
        System.out.println("done");
    }

    private String outcome(int number) {
        try {
            attempt(number);
            return "ok";
        } catch (Exception thrown) {
            String initials = "";
            for (char letter : thrown.getClass().getName().toCharArray()) {
                if (Character.isUpperCase(letter)) {
                    initials += letter;
                }
            }
            return initials;
        }
    }
}

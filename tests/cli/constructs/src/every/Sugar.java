package every;

import static java.lang.Math.max;

/** What newer Java writes in terms of classes and methods that phones lack. */
class Sugar {
    static class Box<T> {
        T content;

        T get() {
            return content;
        }
    }

    static class Label extends Box<String> {
        String get() {
            return "label";
        }
    }

    static int sum(int... numbers) {
        int sum = 0;
        for (int number : numbers) {
            sum = max(sum, sum + number);
        }
        return sum;
    }

    static String kind(String word) {
        switch (word) {
            case "Aa":
                return "one hash";
            case "BB":
                return "the same hash";
            default:
                return "other";
        }
    }

    static void run(int seed) {
        Box<Integer> box = new Box<>();
        box.content = seed;
        box.content += seed > 3 ? box.get() : 1_000;
        Long big = seed > 3 ? Long.MAX_VALUE : 0b11L;
        Double real = (double) seed;
        Float small = 1f;
        Short half = (short) seed;
        Byte little = (byte) seed;
        Character letter = seed > 3 ? 'x' : null;
        Boolean flag = seed > 3;
        Main.say("" + box.get() + big + real++ + real + small + half + little + letter + !flag);

        Box<String> label = new Label();
        Main.say(label.get() + sum() + sum(seed, 2) + kind(seed > 3 ? "BB" : "Aa") + kind(""));

        Class type = seed > 3 ? String.class : int[][].class;
        Main.say(type.getName() + " " + (Label.class == label.getClass()));
        Main.say(Sugar[].class.isArray());
        Main.say(new StringBuffer(seed > 3 ? long[].class.getName() : "").append(seed));
    }
}

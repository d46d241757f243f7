/** Prints for the classes that the tests assemble. */
public class Show {
    static void show(int value) {
        System.out.println(value);
    }

    static void show(double value) {
        System.out.println(value);
    }
}

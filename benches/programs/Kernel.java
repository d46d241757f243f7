/** A fixed piece of work, which any Java runs alike. */
abstract class Kernel {
    /** Does the work once, and returns a number that depends on all of it. */
    abstract int round(int seed);

    /** Prints the checksum of some rounds of the named kernel. */
    static void run(String name, int rounds) {
        Kernel kernel = BytecodeKernels.named(name);
        if (kernel == null) {
            kernel = LibraryKernels.named(name);
        }
        int checksum = 0;
        for (int i = 0; i < rounds; i++) {
            checksum = checksum * 31 + kernel.round(i);
        }
        System.out.println("checksum " + checksum);
    }

    /** For a desktop Java: the kernel's name, then the number of rounds. */
    public static void main(String[] args) {
        run(args[0], Integer.parseInt(args[1]));
    }
}

package java.lang;

/** The storage of StringBuffer and StringBuilder, which lets them share their natives. */
abstract class GrowingText {
    static final int SPARE = 16;

    char[] value;
    int count;
}

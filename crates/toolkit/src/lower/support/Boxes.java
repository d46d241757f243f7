package candybar.support;

/**
 * Boxing. Java promises one box for each small value. The tables of them are made on first use,
 * so that a jar needs only the methods that it calls.
 */
public final class Boxes {
    private static Boolean[] booleans;
    private static Byte[] bytes;
    private static Character[] characters;
    private static Short[] shorts;
    private static Integer[] integers;
    private static Long[] longs;

    private Boxes() {}

    public static synchronized Boolean box(boolean value) {
        if (booleans == null) {
            booleans = new Boolean[2];
        }
        int index = value ? 1 : 0;
        if (booleans[index] == null) {
            booleans[index] = new Boolean(value);
        }
        return booleans[index];
    }

    public static synchronized Byte box(byte value) {
        if (bytes == null) {
            bytes = new Byte[256];
        }
        int index = value + 128;
        if (bytes[index] == null) {
            bytes[index] = new Byte(value);
        }
        return bytes[index];
    }

    public static synchronized Character box(char value) {
        if (value > 127) {
            return new Character(value);
        }
        if (characters == null) {
            characters = new Character[128];
        }
        int index = value;
        if (characters[index] == null) {
            characters[index] = new Character(value);
        }
        return characters[index];
    }

    public static synchronized Short box(short value) {
        if (value != (byte) value) {
            return new Short(value);
        }
        if (shorts == null) {
            shorts = new Short[256];
        }
        int index = value + 128;
        if (shorts[index] == null) {
            shorts[index] = new Short(value);
        }
        return shorts[index];
    }

    public static synchronized Integer box(int value) {
        if (value != (byte) value) {
            return new Integer(value);
        }
        if (integers == null) {
            integers = new Integer[256];
        }
        int index = value + 128;
        if (integers[index] == null) {
            integers[index] = new Integer(value);
        }
        return integers[index];
    }

    public static synchronized Long box(long value) {
        if (value != (byte) value) {
            return new Long(value);
        }
        if (longs == null) {
            longs = new Long[256];
        }
        int index = (int) value + 128;
        if (longs[index] == null) {
            longs[index] = new Long(value);
        }
        return longs[index];
    }
}

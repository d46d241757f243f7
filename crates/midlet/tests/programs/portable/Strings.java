/** String and Character. */
public class Strings extends Cases {
    static final String[] TEXTS = {
        "", "a", "abab", "ABab", " \t a b\n", "\0\u00e9\u00c9", "\u0416\u0443\u043a", "\ud800x",
    };
    static final int[] PLACES = {0x80000000, -1, 0, 1, 3, 4, 5, 0x7fffffff};

    public static void main(String[] args) {
        for (int i = 0; i < TEXTS.length; i++) {
            String a = TEXTS[i];
            Say.line(a.length() + " " + a.hashCode() + " [" + a.trim() + "] " + a.toUpperCase()
                    + " " + a.toLowerCase() + " " + a.replace('a', '\u4e2d'));
            for (int j = 0; j < TEXTS.length; j++) {
                String b = TEXTS[j];
                Say.line(a.concat(b) + " " + a.equals(new String(b)) + a.equalsIgnoreCase(b)
                        + a.startsWith(b) + a.endsWith(b) + a.compareTo(b) + " " + a.indexOf(b));
            }
        }
        for (int i = 0; i < PLACES.length; i++) {
            int at = PLACES[i];
            String text = "abab";
            Say.line(text.indexOf('b', at) + " " + text.lastIndexOf('a', at)
                    + " " + text.indexOf("ab", at) + " " + text.indexOf("", at)
                    + " " + text.startsWith("b", at) + text.startsWith("", at)
                    + text.regionMatches(true, at, "xB", 1, 1)
                    + text.regionMatches(true, 0, "ABA", 0, at));
        }
        for (char ch = 0; ch < 0x460; ch++) {
            boolean isCommon = ch < 0x80 || ch >= 0xc0 && ch <= 0xff || ch >= 0x400;
            if (isCommon && (ch % 3 == 0 || ch < 0x80)) {
                System.out.println((int) Character.toUpperCase(ch)
                        + " " + (int) Character.toLowerCase(ch) + Character.isUpperCase(ch)
                        + Character.isLowerCase(ch) + Character.isDigit(ch)
                        + Character.digit(ch, 16) + Character.digit(ch, 36)
                        + Character.digit(ch, 37));
            }
        }
        new Strings().printAll();
    }

    Object run(int index) {
        String text = "candy";
        char[] chars = text.toCharArray();
        switch (index) {
            case 0: return "" + text.charAt(5);
            case 1: return "" + text.charAt(-1);
            case 2: return text.substring(5) + text.substring(1, 3) + text.substring(2, 2);
            case 3: return text.substring(6);
            case 4: return text.substring(3, 2);
            case 5: return text.substring(-1, 2);
            case 6: return new String(chars, 1, 3) + new String(chars, 5, 0) + new String();
            case 7: return new String(chars, 1, 0x7fffffff);
            case 8: return String.valueOf(chars, 2, -1);
            case 9: return new String((char[]) null);
            case 10: "BAR".getChars(1, 3, chars, 3); return new String(chars) + text;
            case 11: "BAR".getChars(0, 4, chars, 0); return "copied";
            case 12: "BAR".getChars(2, 1, chars, 0); return "copied";
            case 13: return text.concat(null);
            case 14: return "" + text.indexOf(null);
            case 15: return "" + text.compareTo(null);
            case 16: return "" + text.equals(null) + text.equals(this) + "".equalsIgnoreCase(null);
            case 17: return "" + (new String(chars) == text) + (new String(chars).intern() == text);
            case 18:
                return "" + (text.trim() == text) + (text.replace('x', 'y') == text)
                        + (text.toLowerCase() == text) + (text.concat("") == text);
            case 19:
                String copy = new String(chars);
                chars[0] = 'h';
                return copy + String.valueOf((Object) null) + String.valueOf(true) + 'c' + null;
            case 20: return text.indexOf(0x10063) + " " + text.lastIndexOf('y') + text.indexOf(-1);
            case 21:
                String run = new String(new char[300]);
                return (run + run + "x").indexOf(run + "x") + " " + run.indexOf(run + "x");
            default: return END;
        }
    }

    String name(Throwable thrown) {
        return thrown instanceof StringIndexOutOfBoundsException ? "its own" : super.name(thrown);
    }
}

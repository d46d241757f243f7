/** Prints in ASCII, so that output does not depend on a console's encoding. */
final class Say {
    private Say() {}

    static void line(Object value) {
        String text = String.valueOf(value);
        StringBuffer escaped = new StringBuffer();
        for (int i = 0; i < text.length(); i++) {
            char ch = text.charAt(i);
            if (ch >= ' ' && ch <= '~') {
                escaped.append(ch);
            } else {
                escaped.append('{').append(Integer.toHexString(ch)).append('}');
            }
        }
        System.out.println(escaped);
    }

    static String hex(byte[] bytes) {
        StringBuffer text = new StringBuffer();
        for (int i = 0; i < bytes.length; i++) {
            text.append(Integer.toHexString(bytes[i] & 0xff | 0x100).substring(1));
        }
        return text.toString();
    }

    static byte[] bytes(String hex) {
        byte[] bytes = new byte[hex.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) Integer.parseInt(hex.substring(i * 2, i * 2 + 2), 16);
        }
        return bytes;
    }

    static String bits(double value) {
        return Long.toString(Double.doubleToLongBits(value), 16);
    }
}

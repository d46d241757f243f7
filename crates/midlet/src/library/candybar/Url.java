package candybar;

/** The parts of scheme://host:port/file?query#ref. The last three are null when absent. */
final class Url {
    static final int NO_PORT = -1;

    final String text;
    final String scheme;
    final String host;
    final int port;
    final String file;
    final String query;
    final String ref;

    Url(String text) {
        this.text = text;
        scheme = schemeOf(text);
        if (!text.startsWith("://", scheme.length())) {
            throw new IllegalArgumentException("no // in " + text);
        }
        String rest = text.substring(scheme.length() + 3);
        ref = after(rest, '#');
        rest = before(rest, '#');
        query = after(rest, '?');
        rest = before(rest, '?');
        String authority = before(rest, '/');
        file = authority.equals(rest) ? null : rest.substring(authority.length());

        // Phones take options after a semicolon; an IPv6 address has colons within its brackets.
        authority = before(authority.substring(authority.lastIndexOf('@') + 1), ';');
        int colon = authority.indexOf(':', authority.indexOf(']') + 1);
        host = colon < 0 ? authority : authority.substring(0, colon);
        port = colon < 0 ? NO_PORT : parsePort(authority.substring(colon + 1));
    }

    /** In lower case. */
    static String schemeOf(String text) {
        int colon = text == null ? -1 : text.indexOf(':');
        boolean valid = colon > 0;
        for (int i = 0; valid && i < colon; i++) {
            char ch = text.charAt(i);
            boolean isLetter = (ch >= 'a' && ch <= 'z') || (ch >= 'A' && ch <= 'Z');
            valid = isLetter || (i > 0 && "0123456789+-.".indexOf(ch) >= 0);
        }
        if (!valid) {
            throw new IllegalArgumentException("not a URL: " + text);
        }
        return text.substring(0, colon).toLowerCase();
    }

    /** Insists on a host. */
    Url withHost() {
        if (host.length() == 0 || host.indexOf(' ') >= 0) {
            throw new IllegalArgumentException("no valid host in " + text);
        }
        return this;
    }

    /** Without what is meant for the phone alone. */
    String forServer() {
        return scheme + "://" + host + (port == NO_PORT ? "" : ":" + port)
                + (file == null ? "/" : file) + (query == null ? "" : "?" + query);
    }

    private static int parsePort(String digits) {
        if (digits.length() == 0) {
            return NO_PORT;
        }
        int port = 0;
        for (int i = 0; i < digits.length(); i++) {
            int digit = Character.digit(digits.charAt(i), 10);
            port = port * 10 + digit;
            if (digit < 0 || port > 0xffff) {
                throw new IllegalArgumentException("not a port: " + digits);
            }
        }
        return port;
    }

    private static String before(String text, char mark) {
        int at = text.indexOf(mark);
        return at < 0 ? text : text.substring(0, at);
    }

    private static String after(String text, char mark) {
        int at = text.indexOf(mark);
        return at < 0 || at == text.length() - 1 ? null : text.substring(at + 1);
    }
}

package candybar;

import java.io.IOException;

/** Where a file: URL leads. Every root, whatever its name, is the game's own folder. */
final class FileName {
    private static final String UNESCAPED = "/:-_.!~*'()";
    private static final String DIGITS = "0123456789ABCDEF";

    private final String host;
    private final String root;
    /** From the root, with no slash at either end. */
    final String path;
    /** Whether it ends in a slash, and so can only be a folder. */
    final boolean hasSlash;

    private FileName(String host, String decoded) {
        int slash = (decoded + '/').indexOf('/');
        this.host = host;
        root = decoded.substring(0, slash);
        hasSlash = decoded.endsWith("/") || slash == decoded.length();
        int end = decoded.length() - (hasSlash ? 1 : 0);
        path = slash < end ? decoded.substring(slash + 1, end) : "";
    }

    static FileName parse(String url) {
        int slash = url.indexOf('/', "file://".length());
        if (!url.startsWith("//", "file:".length()) || slash < 0) {
            throw new IllegalArgumentException("not the URL of a file: " + url);
        }
        String host = url.substring("file://".length(), slash);
        // Games write file://c:/ for file:///c:/.
        boolean isRoot = host.endsWith(":");
        String rest = (isRoot ? host : "") + url.substring(slash);
        return new FileName(isRoot ? "" : host, Outside.decodePath(rest));
    }

    /** Something in this folder. The name may be escaped, and may end in a slash. */
    FileName child(String name) throws IOException {
        int slash = name.replace('\\', '/').indexOf('/');
        if (slash >= 0 && slash < name.length() - 1) {
            throw new IllegalArgumentException("not a name but a path: " + name);
        }
        FileName child;
        try {
            child = new FileName(host, Outside.decodePath(escape(whole(true)) + name));
        } catch (IllegalArgumentException invalid) {
            throw new IOException(invalid.getMessage());
        }
        if (child.path.length() == 0 || !child.parent().path.equals(path)) {
            throw new IOException("a file cannot be named " + name);
        }
        return child;
    }

    FileName parent() throws IOException {
        if (path.length() == 0) {
            throw new IOException("a root is in no folder");
        }
        return new FileName(host, folder().substring(1));
    }

    /** The folder that it is in, such as /C:/saves/. */
    String folder() {
        return '/' + root + '/' + path.substring(0, path.lastIndexOf('/') + 1);
    }

    String name(boolean isFolder) {
        return whole(isFolder).substring(folder().length());
    }

    String url(boolean isFolder) {
        return "file://" + host + escape(whole(isFolder));
    }

    private String whole(boolean isFolder) {
        return '/' + root + '/' + path + (isFolder && path.length() > 0 ? "/" : "");
    }

    /** Only ASCII is ever escaped. */
    private static String escape(String text) {
        StringBuffer escaped = new StringBuffer();
        for (char ch : text.toCharArray()) {
            boolean isLetter = Character.isLowerCase(ch) || Character.isUpperCase(ch);
            if (ch > 127 || isLetter || Character.isDigit(ch) || UNESCAPED.indexOf(ch) >= 0) {
                escaped.append(ch);
            } else {
                escaped.append('%').append(DIGITS.charAt(ch >> 4)).append(DIGITS.charAt(ch & 15));
            }
        }
        return escaped.toString();
    }

    /** Whether a name fits a pattern in which * stands for anything. */
    static boolean matches(String pattern, String name) {
        int star = pattern.indexOf('*');
        if (star < 0 || !name.startsWith(pattern.substring(0, star))) {
            return pattern.equals(name);
        }
        int at = star;
        for (int next; (next = pattern.indexOf('*', star + 1)) >= 0; star = next) {
            String part = pattern.substring(star + 1, next);
            at = name.indexOf(part, at);
            if (at < 0) {
                return false;
            }
            at += part.length();
        }
        String ending = pattern.substring(star + 1);
        return name.length() - at >= ending.length() && name.endsWith(ending);
    }
}

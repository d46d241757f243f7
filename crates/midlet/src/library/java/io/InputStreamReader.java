package java.io;

import candybar.Charset;

/**
 * Decodes a stream. It takes only the bytes of the characters that it returns, since games wrap one
 * stream in a new reader for each line.
 */
public class InputStreamReader extends Reader {
    private static final int CHUNK = 1024;

    /** The most bytes that a character may lack once it has begun. */
    private static final int TAIL = 3;

    private final Charset charset;
    private final int plainLimit;
    private InputStream in;
    private byte[] bytes = new byte[1 + TAIL];

    /** Decoded and not yet returned, such as the second half of a surrogate pair. */
    private String surplus;

    private String surplusAtMark;

    public InputStreamReader(InputStream in) {
        this(in, new Charset());
    }

    public InputStreamReader(InputStream in, String encoding) throws UnsupportedEncodingException {
        this(in, new Charset(encoding));
    }

    private InputStreamReader(InputStream in, Charset charset) {
        super(in);
        this.in = in;
        this.charset = charset;
        plainLimit = charset.plainLimit();
    }

    public int read() throws IOException {
        while (surplus == null) {
            int first = open().read();
            if (first < plainLimit) {
                return first;
            }
            bytes[0] = (byte) first;
            String text = decode(1);
            if (text.length() == 1) {
                return text.charAt(0);
            }
            keep(text, 0);
        }
        char ch = surplus.charAt(0);
        keep(surplus, 1);
        return ch;
    }

    public int read(char[] target, int offset, int length) throws IOException {
        open();
        Bounds.check(target.length, offset, length);
        int done = 0;
        while (done < length) {
            String text = surplus != null ? surplus : readAtMost(length - done);
            if (text == null) {
                return done == 0 ? -1 : done;
            }
            int taken = Math.min(text.length(), length - done);
            text.getChars(0, taken, target, offset + done);
            keep(text, taken);
            done += taken;
        }
        return done;
    }

    public long skip(long count) throws IOException {
        open();
        return super.skip(count);
    }

    public boolean ready() throws IOException {
        return open().available() > 0 || surplus != null;
    }

    public boolean markSupported() {
        return in != null && in.markSupported();
    }

    public void mark(int readLimit) throws IOException {
        if (!open().markSupported()) {
            throw new IOException("this reader has no mark");
        }
        in.mark((int) Math.min((long) readLimit * (1 + TAIL), Integer.MAX_VALUE));
        surplusAtMark = surplus;
    }

    public void reset() throws IOException {
        open().reset();
        surplus = surplusAtMark;
    }

    public void close() throws IOException {
        InputStream closing = in;
        in = null;
        surplus = null;
        if (closing != null) {
            closing.close();
        }
    }

    /** A character takes a byte at least, so one byte for each is never too many. */
    private String readAtMost(int characters) throws IOException {
        int wanted = Math.min(characters, CHUNK);
        if (bytes.length < wanted + TAIL) {
            bytes = new byte[wanted + TAIL];
        }
        int count = in.read(bytes, 0, wanted);
        return count <= 0 ? null : decode(count);
    }

    /** Decodes the bytes at hand, and reads on to the end of their last character. */
    private String decode(int count) throws IOException {
        int limit = count + TAIL;
        String text = charset.decode(bytes, 0, count, false);
        while (text == null) {
            int next = in.read();
            if (next >= 0) {
                bytes[count++] = (byte) next;
            }
            text = charset.decode(bytes, 0, count, next < 0 || count == limit);
        }
        return text;
    }

    private void keep(String text, int from) {
        surplus = from < text.length() ? text.substring(from) : null;
    }

    private InputStream open() throws IOException {
        if (in == null) {
            throw new IOException("the reader is closed");
        }
        return in;
    }
}

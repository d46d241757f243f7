package java.io;

import candybar.Charset;

/** Encodes text into a stream at once, as phones did: games often forget to flush. */
public class OutputStreamWriter extends Writer {
    private final Charset charset;
    private OutputStream out;

    /** The first half of a surrogate pair, until its second comes; else empty. */
    private String half = "";

    public OutputStreamWriter(OutputStream out) {
        this(out, new Charset());
    }

    public OutputStreamWriter(OutputStream out, String encoding)
            throws UnsupportedEncodingException {
        this(out, new Charset(encoding));
    }

    private OutputStreamWriter(OutputStream out, Charset charset) {
        super(out);
        this.out = out;
        this.charset = charset;
    }

    public void write(int ch) throws IOException {
        append(String.valueOf((char) ch));
    }

    public void write(char[] chars, int offset, int length) throws IOException {
        append(String.valueOf(chars, offset, length));
    }

    public void write(String text, int offset, int length) throws IOException {
        append(text.substring(offset, offset + length));
    }

    public void flush() throws IOException {
        open().flush();
    }

    public void close() throws IOException {
        if (out == null) {
            return;
        }
        OutputStream closing = out;
        try {
            emit(half);
            closing.flush();
        } finally {
            out = null;
            closing.close();
        }
    }

    private void append(String more) throws IOException {
        String text = half.length() == 0 ? more : half.concat(more);
        int last = text.length() - 1;
        boolean endsInHalf = last >= 0 && (text.charAt(last) & 0xfc00) == 0xd800;
        half = endsInHalf ? text.substring(last) : "";
        emit(endsInHalf ? text.substring(0, last) : text);
    }

    private void emit(String text) throws IOException {
        byte[] bytes = charset.encode(text);
        open().write(bytes, 0, bytes.length);
    }

    private OutputStream open() throws IOException {
        if (out == null) {
            throw new IOException("the writer is closed");
        }
        return out;
    }
}

package java.io;

import candybar.Console;

/** Writes values as text. It never throws IOException, and remembers a failure instead. */
public class PrintStream extends OutputStream {
    private final OutputStream out;
    private boolean closed;
    private boolean failed;

    public PrintStream(OutputStream out) {
        if (out == null) {
            throw new NullPointerException();
        }
        this.out = out;
    }

    public synchronized void flush() {
        try {
            open().flush();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public synchronized void close() {
        if (closed) {
            return;
        }
        closed = true;
        try {
            out.flush();
            out.close();
        } catch (IOException failure) {
            failed = true;
        }
    }

    public boolean checkError() {
        if (!closed) {
            flush();
        }
        return failed;
    }

    protected void setError() {
        failed = true;
    }

    public synchronized void write(int value) {
        try {
            open().write(value);
        } catch (IOException failure) {
            failed = true;
        }
    }

    public synchronized void write(byte[] bytes, int offset, int length) {
        try {
            open().write(bytes, offset, length);
        } catch (IOException failure) {
            failed = true;
        }
    }

    public void print(boolean value) {
        print(String.valueOf(value));
    }

    public void print(char value) {
        print(String.valueOf(value));
    }

    public void print(int value) {
        print(String.valueOf(value));
    }

    public void print(long value) {
        print(String.valueOf(value));
    }

    public void print(float value) {
        print(String.valueOf(value));
    }

    public void print(double value) {
        print(String.valueOf(value));
    }

    public void print(char[] value) {
        print(String.valueOf(value));
    }

    public void print(String value) {
        emit(value == null ? "null" : value);
    }

    public void print(Object value) {
        print(String.valueOf(value));
    }

    public void println() {
        emit("\n");
    }

    public synchronized void println(boolean value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(char value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(int value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(long value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(float value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(double value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(char[] value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(String value) {
        print(value);
        emit("\n");
    }

    public synchronized void println(Object value) {
        print(value);
        emit("\n");
    }

    private synchronized void emit(String text) {
        if (out instanceof Console && !closed) {
            ((Console) out).print(text);
        } else {
            byte[] bytes = text.getBytes();
            write(bytes, 0, bytes.length);
        }
    }

    private OutputStream open() throws IOException {
        if (closed) {
            throw new IOException("the stream is closed");
        }
        return out;
    }
}

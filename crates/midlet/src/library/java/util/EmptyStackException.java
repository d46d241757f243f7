package java.util;

/** A stack has no top element. */
public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
}

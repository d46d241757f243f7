package java.lang;

/** No class has the name that was asked for. */
public class ClassNotFoundException extends Exception {
    public ClassNotFoundException() {}

    public ClassNotFoundException(String message) {
        super(message);
    }
}

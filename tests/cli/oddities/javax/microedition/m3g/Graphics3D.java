package javax.microedition.m3g;

/** Only for the compiler: it is left out of the jars. */
public class Graphics3D {
    public static Graphics3D getInstance() {
        return null;
    }
}

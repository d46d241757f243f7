/** Looks for classes that would give an emulator away. */
public class Secrets {
    public static void main(String[] arguments) {
        String[] names = {
                "java.lang.StringBuffer",
                "Secrets",
                "[Ljava.lang.String;",
                "java.lang.StringBuilder",
                "[[Ljava.lang.StringBuilder;",
                "java.util.Objects",
                "candybar.Missing",
                "javax.microedition.lcdui.EventLoop"};
        for (String name : names) {
            try {
                System.out.println(Class.forName(name).getName());
            } catch (ClassNotFoundException absent) {
                // As on a phone.
            }
        }
    }
}

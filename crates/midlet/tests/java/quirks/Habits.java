import com.nokia.game.Launcher;

/** What obfuscated and careless games do. */
public class Habits extends Launcher {
    /** The test gives these two one name. */
    int twinA() {
        return 1;
    }

    long twinB() {
        return 2;
    }

    protected void play() throws Exception {
        System.out.println("twins " + twinA() + " " + twinB());
        Music music = new Music();
        music.suspend();
        music.resume();
        music.stop();
        System.out.println("music " + music.calls);
        System.out.println("must exit " + platformRequest("http://example.org/more-games"));
        String[] desktop = {"java.io.File", "java.applet.Applet", "java.awt.Frame"};
        for (String name : desktop) {
            try {
                System.out.println(Class.forName(name));
            } catch (ClassNotFoundException absent) {
                System.out.println("absent");
            }
        }
    }

    /** These methods are final in a desktop's Thread. */
    static class Music extends Thread {
        int calls;

        public void suspend() {
            calls++;
        }

        public void resume() {
            calls++;
        }

        public void stop() {
            calls++;
        }
    }
}

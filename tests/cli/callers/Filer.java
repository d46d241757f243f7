import java.io.IOException;
import java.io.OutputStream;
import java.util.Enumeration;
import javax.microedition.io.Connector;
import javax.microedition.io.file.FileConnection;
import javax.microedition.io.file.FileSystemRegistry;

/** Uses its files, and tries to leave them. */
public class Filer extends Scenes {
    private static final String[] WAYS_OUT = {
        "../secret", "%2e%2e/secret", "..%2fsecret", "..\\secret", "a/../../secret", "%00",
        "%c0%ae%c0%ae/secret", "%252e%252e/secret", "//etc/secret", "C:/secret", "nul.txt",
        "link", "linked/secret", "dangling",
    };

    private boolean savesAtClose;

    void play(String scene) throws Exception {
        switch (scene) {
            case "rules": rules(); break;
            case "diary": diary(); break;
            case "escape": escape(); break;
            case "unclosed": create("last").openDataOutputStream().writeShort(0x6f6b); break;
            case "close": savesAtClose = true; Thread.sleep(Long.MAX_VALUE); break;
            case "player": say(typeOfSound("file:///e:/a.mid")); break;
            default: say(names(open("").list()) + readAll(open(scene).openInputStream()));
        }
    }

    protected void destroyApp(boolean unconditional) {
        try {
            if (savesAtClose) {
                create("last").openOutputStream().write("words".getBytes(), 0, 5);
            }
        } catch (IOException failure) {
            say(failure);
        }
    }

    private void rules() throws IOException {
        say(names(FileSystemRegistry.listRoots()));
        open("my saves").mkdir();
        FileConnection file = open("my%20saves//one.sav");
        say(file.exists() + " " + file.fileSize() + " " + file.getPath() + " " + file.getURL());
        file.create();
        write(file, 0, "abcdef");
        write(file, 2, "XY");
        write(file, 99, "gh");
        file.truncate(7);
        file.rename("two.sav");
        say(file.getName() + " " + readAll(file.openInputStream()));

        FileConnection folder = open("my saves");
        open("my saves/sub/").mkdir();
        open("my saves/sub/x").create();
        write(open("my saves/sub/x"), 0, "xyz");
        folder.rename("saves");
        say(folder.getName() + " " + names(folder.list()) + names(folder.list("t*.S*v", true)));
        say(folder.directorySize(false) + " " + folder.directorySize(true));
        folder.setFileConnection("sub/");
        folder.setFileConnection("..");
        say(folder.getURL() + " " + folder.usedSize());

        for (int i = 0; i < 12; i++) {
            try {
                misuse(i, open("saves/two.sav"), folder);
                say(i + " was allowed");
            } catch (Exception thrown) {
                System.out.print(nameOf(thrown).substring(0, 8) + (i < 11 ? " " : "\n"));
            }
        }
        open("saves/two.sav").delete();
        say(names(folder.list()) + folder.usedSize());
    }

    private static void misuse(int way, FileConnection file, FileConnection folder)
            throws IOException {
        switch (way) {
            case 0: file.create(); break;
            case 1: open("absent/x").create(); break;
            case 2: folder.delete(); break;
            case 3: folder.openInputStream(); break;
            case 4: file.list(); break;
            case 5: file.rename("sub"); break;
            case 6: open("").delete(); break;
            case 7: file.rename("../x"); break;
            case 8: file.truncate(-1); break;
            case 9: Connector.open("file:///"); break;
            case 10: ((FileConnection) Connector.open(file.getURL(), 1)).delete(); break;
            default: file.close(); file.exists();
        }
    }

    private void diary() throws Exception {
        FileConnection file = create("diary");
        OutputStream out = file.openOutputStream();
        for (int day = 0; day < 10; day++) {
            out.write('0' + day);
            if (day % 3 == 0) {
                out.flush();
            }
            Thread.sleep(100);
        }
        out.close();
        say(readAll(file.openInputStream()) + " " + System.currentTimeMillis());
    }

    /** Says whatever it finds, and writes wherever it can. */
    private void escape() {
        for (String way : WAYS_OUT) {
            try {
                FileConnection file = open(way);
                if (!file.exists()) {
                    file.create();
                }
                say(way + " holds " + readAll(file.openInputStream()));
                write(file, 0, "spoilt");
            } catch (IOException | IllegalArgumentException refusal) {
                // As it should be.
            }
        }
        say("done");
    }

    private static FileConnection open(String path) throws IOException {
        return (FileConnection) Connector.open(System.getProperty("fileconn.dir.private") + path);
    }

    private static FileConnection create(String path) throws IOException {
        FileConnection file = open(path);
        file.create();
        return file;
    }

    private static void write(FileConnection file, long offset, String text) throws IOException {
        OutputStream out = file.openOutputStream(offset);
        out.write(text.getBytes());
        out.close();
    }

    private static String names(Enumeration names) {
        String all = "";
        while (names.hasMoreElements()) {
            all += names.nextElement() + ";";
        }
        return all;
    }
}

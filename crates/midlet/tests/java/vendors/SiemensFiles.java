import com.siemens.mp.io.File;
import java.io.IOException;

/** Siemens' files. */
public class SiemensFiles extends Look {
    public static void main(String[] arguments) throws Exception {
        File file = new File();
        say("exists " + File.exists("Saves\\one.dat"));
        int first = file.open("Saves\\one.dat");
        file.write(first, "abcdef".getBytes(), 0, 6);
        file.seek(first, 4);
        file.write(first, "XYZ".getBytes(), 0, 3);
        file.close(first);
        say("renamed " + File.rename("saves/ONE.dat", "saves/two.dat") + " "
            + File.exists("saves/one.dat"));
        say("lists " + File.list("")[0] + " " + File.list("saves")[0] + " "
            + File.isDirectory("saves"));

        int second = file.open("saves/two.dat");
        byte[] bytes = new byte[20];
        say(new String(bytes, 0, file.read(second, bytes, 0, 20)) + " "
            + file.read(second, bytes, 0, 1));
        File.truncate(second, 2);
        say("length " + file.length(second) + " " + file.close(second));
        try {
            file.length(second);
        } catch (IOException closed) {
            say("closed");
        }
        try {
            file.open("saves/../../other");
        } catch (IllegalArgumentException outside) {
            say("cannot go up");
        }
    }
}

package game;

import java.io.IOException;
import java.util.Hashtable;
import javax.microedition.lcdui.Image;

/** The named animations of an .ani file, as frames for a Sprite. */
final class Animations {
    /** The tileset's picture, which a Sprite needs to have no margin and no spacing. */
    final Image sheet;

    int frameWidth;
    int frameHeight;

    private final Hashtable<String, Clip> clips = new Hashtable<>();

    Animations(String name) throws IOException {
        try (PackedFile in = new PackedFile(name, "CBAN")) {
            Image[] pictures = in.readPictures();
            if (pictures.length != 1) {
                throw new IOException(name + " is not cut from one sheet");
            }
            sheet = pictures[0];
            for (int count = in.readUnsigned(); count > 0; count--) {
                clips.put(in.readText(), readClip(in));
            }
        }
    }

    /** The frame of the sheet that an animation shows at a time. */
    int frame(String name, int millis) {
        Clip clip = clips.get(name);
        if (clip == null) {
            throw new IllegalArgumentException("no animation is named " + name);
        }
        return clip.frames[PackedFile.stepAt(clip.durations, millis)];
    }

    private Clip readClip(PackedFile in) throws IOException {
        Clip clip = new Clip(in.readUnsigned());
        for (int i = 0; i < clip.frames.length; i++) {
            in.readUnsigned(); // Which picture.
            int x = in.readInt();
            int y = in.readInt();
            frameWidth = in.readInt();
            frameHeight = in.readInt();
            clip.frames[i] = y / frameHeight * (sheet.getWidth() / frameWidth) + x / frameWidth;
            clip.durations[i] = in.readUnsigned();
            in.skipHitBoxes();
        }
        return clip;
    }

    /** One animation. */
    private static final class Clip {
        final int[] frames;
        final int[] durations;

        Clip(int length) {
            frames = new int[length];
            durations = new int[length];
        }
    }
}

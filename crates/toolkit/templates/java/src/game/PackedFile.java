package game;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.microedition.lcdui.Image;

/** Reads the parts of a .map or .ani file, which the build packs from Tiled's files in maps/. */
final class PackedFile implements AutoCloseable {
    private static final int VERSION = 1;

    private final DataInputStream in;

    /** Opens a resource that starts with these four letters. */
    PackedFile(String name, String magic) throws IOException {
        InputStream resource = getClass().getResourceAsStream(name);
        if (resource == null) {
            throw new IOException(name + " is not in the jar");
        }
        in = new DataInputStream(resource);
        if (!new String(readBytes(4)).equals(magic) || in.read() != VERSION) {
            in.close();
            throw new IOException(name + " is not of the format " + magic + " " + VERSION);
        }
    }

    boolean readBoolean() throws IOException {
        return in.readBoolean();
    }

    /** Seven bits a byte, lowest first. */
    int readUnsigned() throws IOException {
        int value = 0;
        for (int shift = 0; ; shift += 7) {
            int part = in.readUnsignedByte();
            value |= (part & 0x7F) << shift;
            if (part < 0x80) {
                return value;
            }
        }
    }

    /** The lowest bit is the sign. */
    int readInt() throws IOException {
        int value = readUnsigned();
        return (value >>> 1) ^ -(value & 1);
    }

    String readText() throws IOException {
        return new String(readBytes(readUnsigned()), "UTF-8");
    }

    Image[] readPictures() throws IOException {
        Image[] pictures = new Image[readUnsigned()];
        for (int i = 0; i < pictures.length; i++) {
            readText(); // Its name.
            byte[] file = readBytes(readUnsigned());
            pictures[i] = Image.createImage(file, 0, file.length);
            if (readBoolean()) {
                pictures[i] = withoutColor(pictures[i], readUnsigned());
            }
        }
        return pictures;
    }

    /** Passes over custom properties, which this game does not use. */
    void skipProperties() throws IOException {
        for (int count = readUnsigned(); count > 0; count--) {
            readText();
            readText();
        }
    }

    /** Passes over hit boxes: each is a name and a rectangle. */
    void skipHitBoxes() throws IOException {
        for (int count = readUnsigned(); count > 0; count--) {
            readText();
            for (int i = 0; i < 4; i++) {
                readInt();
            }
        }
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    /** Of steps that last these many milliseconds and then repeat, the one at a time. */
    static int stepAt(int[] durations, int millis) {
        int total = 0;
        for (int duration : durations) {
            total += duration;
        }
        int step = 0;
        for (int rest = total == 0 ? -1 : millis % total; rest >= durations[step]; step++) {
            rest -= durations[step];
        }
        return step;
    }

    private byte[] readBytes(int count) throws IOException {
        byte[] bytes = new byte[count];
        in.readFully(bytes);
        return bytes;
    }

    private static Image withoutColor(Image picture, int color) {
        int width = picture.getWidth();
        int height = picture.getHeight();
        int[] pixels = new int[width * height];
        picture.getRGB(pixels, 0, width, 0, 0, width, height);
        for (int i = 0; i < pixels.length; i++) {
            if ((pixels[i] & 0xFFFFFF) == color) {
                pixels[i] = 0;
            }
        }
        return Image.createRGBImage(pixels, width, height, true);
    }
}

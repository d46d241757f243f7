package com.motorola.game;

import candybar.Running;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.microedition.lcdui.Image;

/** A PNG file whose palette can be changed before images are made from it. */
public class PaletteImage {
    private static final int SIGNATURE_BYTES = 8;
    private static final int PLTE = 0x504c5445;
    private static final int TRNS = 0x74524e53;

    /** The file before the palette's chunk, and after it, without any chunk of transparency. */
    private final ByteArrayOutputStream head = new ByteArrayOutputStream();
    private final ByteArrayOutputStream tail = new ByteArrayOutputStream();
    private int[] palette;
    private int transparent = -1;

    public PaletteImage(String resource) throws IOException {
        read(Running.resource(resource));
    }

    public PaletteImage(byte[] data, int offset, int length) throws IOException {
        byte[] file = new byte[length];
        System.arraycopy(data, offset, file, 0, length);
        read(file);
    }

    public Image getImage() {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(head.toByteArray(), 0, head.size());
        // Checksums are left at 0, since the decoder ignores them.
        write(file, palette.length * 3, 4);
        write(file, PLTE, 4);
        for (int rgb : palette) {
            write(file, rgb, 3);
        }
        write(file, 0, 4);
        if (transparent >= 0) {
            write(file, transparent + 1, 4);
            write(file, TRNS, 4);
            for (int i = 0; i <= transparent; i++) {
                file.write(i == transparent ? 0 : 0xff);
            }
            write(file, 0, 4);
        }
        file.write(tail.toByteArray(), 0, tail.size());
        return Image.createImage(file.toByteArray(), 0, file.size());
    }

    public int getPaletteSize() {
        return palette.length;
    }

    public int getPaletteEntry(int index) {
        return palette[index];
    }

    public void setPaletteEntry(int index, int rgb) {
        palette[index] = rgb & 0xffffff;
    }

    public int[] getPalette() {
        int[] copy = new int[palette.length];
        System.arraycopy(palette, 0, copy, 0, copy.length);
        return copy;
    }

    public void setPalette(int[] colors) {
        for (int i = palette.length - 1; i >= 0; i--) {
            setPaletteEntry(i, colors[i]);
        }
    }

    public int getTransparentIndex() {
        return transparent;
    }

    public void setTransparentIndex(int index) {
        if (index < -1 || index >= palette.length) {
            throw new IndexOutOfBoundsException();
        }
        transparent = index;
    }

    private void read(byte[] file) throws IOException {
        head.write(file, 0, Math.min(SIGNATURE_BYTES, file.length));
        for (int at = SIGNATURE_BYTES; at <= file.length - 12;) {
            int length = number(file, at, 4);
            int type = number(file, at + 4, 4);
            if (length < 0 || length > file.length - at - 12) {
                break;
            }
            if (type == PLTE) {
                palette = new int[length / 3];
                for (int i = 0; i < palette.length; i++) {
                    palette[i] = number(file, at + 8 + 3 * i, 3);
                }
            } else if (type != TRNS) {
                (palette == null ? head : tail).write(file, at, length + 12);
            }
            at += length + 12;
        }
        if (palette == null) {
            throw new IOException("not a PNG file with a palette");
        }
    }

    private static int number(byte[] file, int at, int bytes) {
        return bytes == 0 ? 0 : number(file, at, bytes - 1) << 8 | file[at + bytes - 1] & 0xff;
    }

    private static void write(ByteArrayOutputStream file, int number, int bytes) {
        for (int shift = 8 * (bytes - 1); shift >= 0; shift -= 8) {
            file.write(number >> shift);
        }
    }
}

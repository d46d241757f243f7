package com.siemens.mp.game;

import candybar.Tune;
import java.io.ByteArrayOutputStream;
import javax.microedition.media.Player;
import javax.microedition.media.PlayerListener;
import javax.microedition.media.control.ToneControl;

/** A composed tune, kept as tone sequences. One plays at a time. */
public class Melody {
    /** The MIDI key of TONE_C0. The names are German, in which a1 is 440 Hz. */
    private static final int LOWEST_KEY = 48;
    /** The units in a whole note, so that a dotted 64th has three. */
    private static final int WHOLE = 128;
    /** Repeats are written out up to this many bytes. */
    private static final int MAX_BYTES = 1 << 16;

    private static Tune playing;

    /** What is played once, and what then loops for ever. Either may be null. */
    private final byte[] opening;
    private final byte[] loop;

    Melody(byte[] notes, int bpm) {
        ByteArrayOutputStream tones = new ByteArrayOutputStream();
        int mark = 0;
        int loopStart = -1;
        for (int i = 0; i < notes.length && loopStart < 0; i += 2) {
            int note = notes[i];
            int from = note > MelodyComposer.TONE_MARK ? mark : 0;
            if (note <= MelodyComposer.TONE_PAUSE) {
                write(tones, note, notes[i + 1]);
            } else if (note == MelodyComposer.TONE_MARK) {
                mark = tones.size();
            } else if (
                    note == MelodyComposer.TONE_REPEV || note == MelodyComposer.TONE_REPEV_MARK) {
                loopStart = from;
            } else if (
                    note == MelodyComposer.TONE_REPON || note == MelodyComposer.TONE_REPON_MARK) {
                repeat(tones, from, notes[i + 1]);
            } else if (note != MelodyComposer.NO_TONE) {
                repeat(tones, from, note == MelodyComposer.TONE_STOP ? 0 : notes[i + 1]);
                break;
            }
        }
        int split = loopStart < 0 ? tones.size() : loopStart;
        opening = sequence(tones.toByteArray(), 0, split, bpm);
        loop = sequence(tones.toByteArray(), split, tones.size(), bpm);
    }

    public void play() {
        synchronized (MelodyComposer.class) {
            if (opening == null) {
                start(loop, 0, null);
                return;
            }
            start(opening, 1, new PlayerListener() {
                public void playerUpdate(Player player, String event, Object data) {
                    synchronized (MelodyComposer.class) {
                        if (event == END_OF_MEDIA && playing != null && playing.isOf(player)) {
                            start(loop, 0, null);
                        }
                    }
                }
            });
        }
    }

    public static void stop() {
        synchronized (MelodyComposer.class) {
            start(null, 0, null);
        }
    }

    private static void start(byte[] sequence, int times, PlayerListener listener) {
        if (playing != null) {
            playing.close();
        }
        playing = sequence == null ? null : new Tune(sequence, listener);
        if (playing != null) {
            playing.play(times);
        }
    }

    private static void write(ByteArrayOutputStream tones, int note, int length) {
        int dotted = MelodyComposer.TONELENGTH_DOTTED_1_1;
        int units = length < dotted ? WHOLE >> length : WHOLE * 3 / 2 >> length - dotted;
        if (units >= WHOLE) {
            tones.write(ToneControl.REPEAT);
            tones.write(2);
            units /= 2;
        }
        tones.write(note == MelodyComposer.TONE_PAUSE ? ToneControl.SILENCE : LOWEST_KEY + note);
        tones.write(units);
    }

    private static void repeat(ByteArrayOutputStream tones, int from, int times) {
        byte[] all = tones.toByteArray();
        for (int i = 0; i < times && tones.size() < MAX_BYTES; i++) {
            tones.write(all, from, all.length - from);
        }
    }

    private static byte[] sequence(byte[] tones, int from, int to, int bpm) {
        if (from == to) {
            return null;
        }
        // Tempo counts fours of beats a minute, and it and the resolution end at 127.
        int product = Math.max(5, Math.min(bpm, 500)) * WHOLE / 4;
        int resolution = Math.max(WHOLE / 4, (product + 126) / 127);
        byte[] head = {ToneControl.VERSION,    1,
                       ToneControl.TEMPO,      (byte) ((product + resolution / 2) / resolution),
                       ToneControl.RESOLUTION, (byte) resolution};
        byte[] file = new byte[head.length + to - from];
        System.arraycopy(head, 0, file, 0, head.length);
        System.arraycopy(tones, from, file, head.length, to - from);
        return file;
    }
}

package com.siemens.mp.media;

import candybar.MediaClock;
import candybar.Running;
import com.siemens.mp.misc.Storage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Makes players, as MIDP's Manager does. A locator with no scheme names a file. */
public final class Manager {
    public static final String TONE_DEVICE_LOCATOR = "device://tone";
    public static final String MIDI_DEVICE_LOCATOR = "device://midi";

    private static final TimeBase CLOCK = new TimeBase() {
        public long getTime() {
            return MediaClock.ONLY.getTime();
        }
    };

    private Manager() {}

    public static String[] getSupportedContentTypes(String protocol) {
        return javax.microedition.media.Manager.getSupportedContentTypes(protocol);
    }

    public static String[] getSupportedProtocols(String contentType) {
        return javax.microedition.media.Manager.getSupportedProtocols(contentType);
    }

    public static TimeBase getSystemTimeBase() {
        return CLOCK;
    }

    public static Player createPlayer(String locator) throws IOException, MediaException {
        if (locator != null && locator.indexOf(':') < 0) {
            byte[] file = Storage.read(locator);
            return createPlayer(
                    new ByteArrayInputStream(file == null ? Running.resource(locator) : file),
                    null);
        }
        try {
            return new Relay(javax.microedition.media.Manager.createPlayer(locator));
        } catch (javax.microedition.media.MediaException failure) {
            throw new MediaException(failure.getMessage());
        }
    }

    public static Player createPlayer(InputStream stream, String type)
            throws IOException, MediaException {
        try {
            return new Relay(javax.microedition.media.Manager.createPlayer(stream, type));
        } catch (javax.microedition.media.MediaException failure) {
            throw new MediaException(failure.getMessage());
        }
    }

    public static void playTone(int note, int duration, int volume) throws MediaException {
        try {
            javax.microedition.media.Manager.playTone(note, duration, volume);
        } catch (javax.microedition.media.MediaException failure) {
            throw new MediaException(failure.getMessage());
        }
    }
}

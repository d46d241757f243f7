import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import javax.microedition.media.Control;
import javax.microedition.media.Manager;
import javax.microedition.media.Player;
import javax.microedition.media.control.MIDIControl;
import javax.microedition.media.protocol.ContentDescriptor;
import javax.microedition.media.protocol.DataSource;
import javax.microedition.media.protocol.SourceStream;

/** Plays the MIDI device and a data source of its own. */
public class Sources extends Case {
    void play() throws Exception {
        Player device = Manager.createPlayer(Manager.MIDI_DEVICE_LOCATOR);
        device.realize();
        MIDIControl midi = (MIDIControl) device.getControl("MIDIControl");
        try {
            midi.setChannelVolume(0, 90);
        } catch (IllegalStateException early) {
            print("not prefetched");
        }
        device.prefetch();
        midi.setChannelVolume(1, 50);
        midi.longMidiEvent(new byte[] {(byte) 0xb1, 7, 60, 7, 70, (byte) 0xc1, 19}, 0, 7);
        midi.shortMidiEvent(MIDIControl.NOTE_ON | 1, 69, 100);
        print("volume " + midi.getChannelVolume(1));
        long before = device.getTimeBase().getTime();
        Thread.sleep(300);
        print("waited " + (Manager.getSystemTimeBase().getTime() - before) / 10000);
        device.close();

        Player player = Manager.createPlayer(new Tones());
        print(player.getDuration() + " " + System.getProperty("supports.mixing"));
    }

    static class Tones extends DataSource implements SourceStream {
        private final InputStream bytes = new ByteArrayInputStream(TONES);

        Tones() {
            super(null);
        }

        public void connect() {
            print("connect");
        }

        public void disconnect() {
            print("disconnect");
        }

        public void start() {}

        public void stop() {}

        public String getContentType() {
            return null;
        }

        public SourceStream[] getStreams() {
            return new SourceStream[] {this};
        }

        public int read(byte[] target, int offset, int length) throws IOException {
            return bytes.read(target, offset, 1);
        }

        public ContentDescriptor getContentDescriptor() {
            return null;
        }

        public long getContentLength() {
            return -1;
        }

        public int getTransferSize() {
            return 1;
        }

        public long seek(long where) {
            return 0;
        }

        public long tell() {
            return 0;
        }

        public int getSeekType() {
            return NOT_SEEKABLE;
        }

        public Control[] getControls() {
            return new Control[0];
        }

        public Control getControl(String type) {
            return null;
        }
    }
}

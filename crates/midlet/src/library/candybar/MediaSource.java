package candybar;

import java.io.IOException;
import java.io.InputStream;
import javax.microedition.media.MediaException;
import javax.microedition.media.protocol.DataSource;
import javax.microedition.media.protocol.SourceStream;

/** The first stream of a program's data source, as an ordinary stream. */
public final class MediaSource extends InputStream {
    private final SourceStream stream;

    public MediaSource(DataSource source) throws MediaException {
        SourceStream[] streams = source.getStreams();
        if (streams == null || streams.length == 0) {
            throw new MediaException("the source has no stream");
        }
        stream = streams[0];
    }

    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) > 0 ? one[0] & 0xff : -1;
    }

    public int read(byte[] target, int offset, int length) throws IOException {
        return stream.read(target, offset, length);
    }
}

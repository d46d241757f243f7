package javax.microedition.media.protocol;

/** Names the type of a stream's content. */
public class ContentDescriptor {
    private final String contentType;

    public ContentDescriptor(String contentType) {
        this.contentType = contentType;
    }

    public String getContentType() {
        return contentType;
    }
}

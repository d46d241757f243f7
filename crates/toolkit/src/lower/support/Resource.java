package candybar.support;

/** What a class that implements java.lang.AutoCloseable implements on a phone. */
public interface Resource {
    void close() throws Exception;
}

package javax.microedition.media;

/** Something about a player that a program can adjust. */
public interface Control {}

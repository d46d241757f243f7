package javax.microedition.sensor;

/** What a sensor has measured. None ever does, so it has no members here. */
public interface Data {}

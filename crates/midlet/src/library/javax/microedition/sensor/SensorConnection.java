package javax.microedition.sensor;

import javax.microedition.io.Connection;

/** An open sensor. None ever opens, so it has no members here. */
public interface SensorConnection extends Connection {}

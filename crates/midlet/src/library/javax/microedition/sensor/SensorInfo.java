package javax.microedition.sensor;

/** Describes a sensor. None is ever found, so it has no members here. */
public interface SensorInfo {}

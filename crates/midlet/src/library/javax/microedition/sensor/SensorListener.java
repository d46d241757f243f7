package javax.microedition.sensor;

/** Hears of sensors that come and go. */
public interface SensorListener {
    void sensorAvailable(SensorInfo info);

    void sensorUnavailable(SensorInfo info);
}

package javax.microedition.sensor;

/** Takes a sensor's measurements. */
public interface DataListener {
    void dataReceived(SensorConnection sensor, Data[] data, boolean isDataLost);
}

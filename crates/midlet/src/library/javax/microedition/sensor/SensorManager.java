package javax.microedition.sensor;

import candybar.Missing;
import java.util.Objects;

/** Finds no sensors. */
public final class SensorManager {
    private SensorManager() {}

    public static SensorInfo[] findSensors(String quantity, String context) {
        Missing.report("sensors (there are none)");
        return new SensorInfo[0];
    }

    public static SensorInfo[] findSensors(String url) {
        Objects.requireNonNull(url);
        return findSensors(null, null);
    }

    public static void addSensorListener(SensorListener listener, SensorInfo info) {
        removeSensorListener(listener);
    }

    public static void addSensorListener(SensorListener listener, String quantity) {
        removeSensorListener(listener);
    }

    public static void removeSensorListener(SensorListener listener) {
        Objects.requireNonNull(listener);
    }
}

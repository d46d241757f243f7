import com.nokia.mid.ui.DeviceControl;

/** Nokia's lights and vibrator. */
public class Effects {
    public static void main(String[] arguments) {
        for (int level : new int[] {-1, 0, 100, 101}) {
            try {
                DeviceControl.setLights(0, level);
                DeviceControl.flashLights(level);
                DeviceControl.startVibra(level, 10);
                DeviceControl.stopVibra();
                System.out.println(level + " accepted");
            } catch (IllegalArgumentException refused) {
                System.out.println(level + " refused");
            }
        }
    }
}

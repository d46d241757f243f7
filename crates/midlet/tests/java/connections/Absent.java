import javax.microedition.location.Criteria;
import javax.microedition.location.LocationProvider;
import javax.microedition.pim.PIM;
import javax.microedition.sensor.SensorManager;

/** APIs that are there only to say that the phone has nothing of the kind. */
public class Absent extends Expect {
    public static void main(String[] arguments) {
        same("0", SensorManager.findSensors("acceleration", null).length + "");
        same("0", PIM.getInstance().listPIMLists(PIM.CONTACT_LIST).length + "");
        new Absent().outcomes("PIME LE");
        done();
    }

    void attempt(int number) throws Exception {
        if (number == 0) {
            PIM.getInstance().openPIMList(PIM.CONTACT_LIST, PIM.READ_ONLY);
        } else {
            LocationProvider.getInstance(new Criteria());
        }
    }
}

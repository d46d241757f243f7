import com.motorola.multimedia.Lighting;
import com.samsung.util.AudioClip;
import com.samsung.util.Vibration;
import com.siemens.mp.game.Light;
import com.siemens.mp.game.Sound;

/** Uses the classes of whichever of Samsung, Siemens and Motorola made the phone. */
public class Others {
    public static void main(String[] arguments) throws InterruptedException {
        String platform = System.getProperty("microedition.platform");
        if (platform.startsWith("SAMSUNG")) {
            // Half a second of A, twice, with a pause in the first pass.
            AudioClip clip = new AudioClip(3, new byte[] {0, -2, 1, 69, 16}, 1, 4);
            clip.resume();
            clip.play(2, 3);
            Thread.sleep(100);
            clip.pause();
            Thread.sleep(100);
            clip.resume();
            Thread.sleep(800);
            clip.stop();
            clip.resume();
            Vibration.start(1, 3);
        } else if (platform.startsWith("Siemens")) {
            Sound.playTone(440, 500);
            Thread.sleep(100);
            Sound.playTone(880, 500);
            Light.setLightOff();
        } else {
            Lighting.backlightOn();
            com.motorola.multimedia.Vibrator.vibrateFor(100);
        }
    }
}

import com.nokia.mid.sound.Sound;
import com.nokia.mid.sound.SoundListener;

/** Nokia's sounds: how long they last, and what their listeners hear. */
public class Sounds implements SoundListener {
    private static final String COMMANDS = "00000010 01001010 0011101 ";
    private static final String UNTITLED = COMMANDS + "010 ";

    /** At 100 beats a minute, a quarter note of A: 600 ms. */
    private static final String BEAT = "100 01100  001 1010 010 00 ";

    private final StringBuffer heard = new StringBuffer();

    public void soundStateChanged(Sound sound, int event) {
        heard.append(" " + event);
    }

    private static Sound ringtone(String bits) {
        byte[] file = new byte[bits.length()];
        int count = 0;
        for (char bit : bits.toCharArray()) {
            if (bit != ' ') {
                file[count / 8] |= (bit - '0') << 7 - count++ % 8;
            }
        }
        return new Sound(file, Sound.FORMAT_TONE);
    }

    /** Waits for the end of a sound, and prints the time to the nearest 10 ms. */
    private static void await(String name, Sound sound) throws InterruptedException {
        long start = System.currentTimeMillis();
        while (sound.getState() == Sound.SOUND_PLAYING) {
            Thread.sleep(1);
        }
        System.out.println(name + ": " + (System.currentTimeMillis() - start + 5) / 10 * 10);
    }

    private static void time(String name, Sound sound) throws InterruptedException {
        sound.play(1);
        await(name, sound);
    }

    private void tell(String name, Sound sound) throws InterruptedException {
        Thread.sleep(5);
        System.out.println(name + ": state " + sound.getState() + ", heard" + heard);
        heard.setLength(0);
    }

    public static void main(String[] arguments) throws InterruptedException {
        time("beep", new Sound(440, 200));
        time("long rest", new Sound(0, 2000));
        time("a beat", ringtone(UNTITLED + "00000001 000 00 0000 00000010 " + BEAT));
        String title = COMMANDS + "001 0001 01000001 ";
        time("repeated", ringtone(title + "00000001 000 00 0010 00000010 " + BEAT));
        String again = "000 01 0000 00000000";
        time("recalled", ringtone(UNTITLED + "00000010 000 01 0000 00000010 " + BEAT + again));
        String dotted = "001 0001 011 01  001 0000 001 10  001 0001 011 11 ";
        time("lengths", ringtone(UNTITLED + "00000001 000 00 0000 00000101 " + BEAT + dotted));
        time("miscounted", ringtone(UNTITLED + "00001001 000 00 0000 01000000 " + BEAT));
        time("unreadable", ringtone("1111"));
        new Sounds().states();
    }

    private void states() throws InterruptedException {
        Sound sound = new Sound(880, 100);
        sound.setSoundListener(this);
        sound.resume();
        tell("resumed before any play", sound);
        sound.play(3);
        await("three times", sound);
        tell("ended", sound);
        sound.play(0);
        Thread.sleep(1050);
        tell("for ever", sound);
        sound.play(1);
        tell("restarted", sound);
        Thread.sleep(50);
        sound.stop();
        sound.resume();
        await("a tone resumes from the top", sound);
        tell("resumed", sound);
        sound.play(0);
        new Sound(440, 10).play(1);
        tell("displaced", sound);
        sound.setGain(300);
        System.out.println("gain " + sound.getGain());
        sound.play(0);
        sound.release();
        sound.play(1);
        tell("released", sound);
        sound.init(440, 10);
        try {
            sound.init(new byte[1], 2);
        } catch (IllegalArgumentException refused) {
            tell(refused.getMessage(), sound);
        }
    }
}

import java.util.Date;
import java.util.TimeZone;

/** Run on a phone that is set up for China. */
public class Abroad {
    public static void main(String[] args) {
        System.out.println(new String(new byte[] {(byte) 0xd6, (byte) 0xd0}));
        System.out.println("华容道".getBytes().length);
        System.out.println(new Date(0));
        System.out.println(TimeZone.getAvailableIDs()[2]);
    }
}

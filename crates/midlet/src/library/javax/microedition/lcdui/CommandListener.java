package javax.microedition.lcdui;

/** Hears of the commands that the user chooses. */
public interface CommandListener {
    void commandAction(Command command, Displayable displayable);
}

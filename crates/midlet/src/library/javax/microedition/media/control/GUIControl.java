package javax.microedition.media.control;

import javax.microedition.media.Control;

/** Something of a player's that can be shown. No player here has one. */
public interface GUIControl extends Control {
    int USE_GUI_PRIMITIVE = 0;

    Object initDisplayMode(int mode, Object argument);
}

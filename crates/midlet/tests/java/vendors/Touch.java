import com.nokia.mid.ui.DirectUtils;
import com.nokia.mid.ui.FullCanvas;
import com.nokia.mid.ui.PopupList;
import com.nokia.mid.ui.PopupListItem;
import com.nokia.mid.ui.PopupListListener;
import com.nokia.mid.ui.TextEditor;
import com.nokia.mid.ui.TextEditorListener;
import com.nokia.mid.ui.frameanimator.FrameAnimator;
import com.nokia.mid.ui.frameanimator.FrameAnimatorListener;
import com.nokia.mid.ui.gestures.GestureEvent;
import com.nokia.mid.ui.gestures.GestureInteractiveZone;
import com.nokia.mid.ui.gestures.GestureListener;
import com.nokia.mid.ui.gestures.GestureRegistrationManager;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Font;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.lcdui.TextField;
import javax.microedition.midlet.MIDlet;

/** Scenes of what floats over a canvas, or watches it. */
public class Touch
        extends MIDlet implements GestureListener, TextEditorListener, FrameAnimatorListener {
    private final FullCanvas view = new FullCanvas() {
        protected void paint(Graphics g) {}

        protected void keyPressed(int keyCode) {
            Look.say("key " + keyCode);
        }
    };
    private final FrameAnimator animator = new FrameAnimator();

    protected void startApp() {
        Display.getDisplay(this).setCurrent(view);
        if (getAppProperty("Scene").equals("gestures")) {
            GestureInteractiveZone zone = new GestureInteractiveZone(0x9f);
            zone.setRectangle(0, 0, 100, 100);
            GestureRegistrationManager.register(view, zone);
            GestureRegistrationManager.setListener(view, this);
            animator.register(0, 0, (short) 0, (short) 0, this);
            return;
        }
        if (getAppProperty("Scene").equals("popup")) {
            popUp();
            return;
        }
        TextEditor editor = TextEditor.createTextEditor("", 20, TextField.ANY, 100, 30);
        editor.setParent(view);
        editor.setPosition(10, 10);
        editor.setFont(DirectUtils.getFont(Font.FACE_SYSTEM, Font.STYLE_PLAIN, 27));
        editor.setBackgroundColor(0x80ff0000);
        editor.setVisible(true);
        editor.setFocus(true);
        editor.setTextEditorListener(this);
        Look.say(editor.getContentHeight());
    }

    private void popUp() {
        PopupList menu = new PopupList();
        menu.appendItem(new PopupListItem("Help"));
        menu.appendItem(new PopupListItem("Sound", true));
        menu.setListener(new PopupListListener() {
            public void itemSelected(PopupList list, PopupListItem item) {
                Look.say(item.getText() + " " + item.isMarked());
                list.setVisible(true);
            }

            public void listDismissed(PopupList list) {
                Look.say("dismissed");
            }
        });
        menu.setVisible(true);
    }

    public void gestureAction(Object container, GestureInteractiveZone zone, GestureEvent event) {
        Look.say(event.getType() + " at " + event.getStartX());
        if (event.getType() == GestureInteractiveZone.GESTURE_FLICK) {
            Look.say("angle " + (int) (event.getFlickDirection() * 100));
            animator.kineticScroll(
                    1000, FrameAnimator.FRAME_ANIMATOR_FREE_ANGLE,
                    FrameAnimator.FRAME_ANIMATOR_FRICTION_HIGH, 0);
        }
    }

    public void animate(
            FrameAnimator source, int x, int y, short delta, short dx, short dy, boolean last) {
        if (last) {
            Look.say("rests at " + x + " " + y);
        }
    }

    public void inputAction(TextEditor editor, int actions) {
        Look.say(actions + " " + editor.getContent() + " " + editor.getCaretPosition());
        editor.setVisible(actions != ACTION_TRAVERSE_NEXT);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

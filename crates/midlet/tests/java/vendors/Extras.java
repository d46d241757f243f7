import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;
import com.nokia.mid.ui.FileSelect;
import com.nokia.mid.ui.FullCanvas;
import com.nokia.mid.ui.TextEditor;
import com.nokia.mid.ui.TextEditorExtensionAccess;
import java.io.IOException;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** The optional parts of Nokia's touch phones. */
public class Extras {
    public static void main(String[] arguments) throws IOException {
        Look.say(FileSelect.launch(FileSelect.FILE_SYSTEM_ALL, FileSelect.MEDIA_TYPE_AUDIO, false));
        TextEditorExtensionAccess editor = TextEditor.createTextEditor(10, 0, 100, 1);
        Look.say(editor.getTouchControl());
        FullCanvas canvas = new FullCanvas(true) {
            protected void paint(Graphics g) {}
        };
        Look.say(canvas.getTransparency() + " " + DirectUtils.setHeader(canvas, "", null, 0, 0, 0));

        Image image = Image.createImage(5, 3);
        DirectGraphics g = DirectUtils.getDirectGraphics(image.getGraphics());
        g.drawElementBorder(1, 0, 4, 3, DirectGraphics.FORM_ITEM_BORDER_TYPE, true);
        Look.at("border", image);
    }
}

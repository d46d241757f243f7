import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Shows the screens of the scene that its attribute names, and prints what it hears. */
public class Scenes extends MIDlet
        implements CommandListener, ItemCommandListener, ItemStateListener {
    private final Command delete = new Command("Delete", Command.ITEM, 1);
    private final Command back = new Command("Back", Command.BACK, 1);
    private final List menu = new List("menu", List.IMPLICIT, new String[] {"a", "b", "c"}, null);
    private final Form form = new Form("form");
    private Display display;

    protected void startApp() {
        display = Display.getDisplay(this);
        menu.setCommandListener(this);
        form.setCommandListener(this);
        form.setItemStateListener(this);
        String scene = getAppProperty("Scene");
        if (scene.equals("list")) {
            menu.addCommand(back);
            display.setCurrent(menu);
        } else if (scene.equals("select command")) {
            menu.setSelectCommand(delete);
            display.setCurrent(menu);
        } else if (scene.equals("text box")) {
            TextBox box = new TextBox("box", "hi", 5, TextField.ANY);
            box.addCommand(new Command("Send", Command.OK, 1));
            box.setCommandListener(this);
            display.setCurrent(box);
        } else if (scene.equals("fields")) {
            fields();
        } else if (scene.equals("custom")) {
            form.append(new Dial(delete, this));
            form.append(new Gauge("gauge", true, 9, 0));
            display.setCurrent(form);
        } else {
            alerts(scene);
        }
    }

    private void fields() {
        StringItem button = new StringItem("button", "Press", Item.BUTTON);
        button.setDefaultCommand(delete);
        button.setItemCommandListener(this);
        TextField number = new TextField("number", null, 4, TextField.NUMERIC);
        form.append(new Gauge("gauge", true, 9, 0));
        form.append(number);
        form.append(new ChoiceGroup("popup", Choice.POPUP, new String[] {"x", "y"}, null));
        form.append(button);
        form.append(new DateField("time", DateField.TIME));
        form.addCommand(back);
        display.setCurrentItem(number);
    }

    private void alerts(String scene) {
        Alert alert = new Alert("alert", "Done", null, AlertType.CONFIRMATION);
        alert.setTimeout(500);
        if (scene.equals("alert and next")) {
            display.setCurrent(alert, menu);
            return;
        }
        display.setCurrent(menu);
        if (scene.equals("two alerts")) {
            display.setCurrent(new Alert("first"));
        } else if (scene.equals("alert listener")) {
            alert.setCommandListener(this);
        }
        display.setCurrent(alert);
    }

    public void commandAction(Command command, Displayable screen) {
        String name = command.getLabel();
        if (command == List.SELECT_COMMAND) {
            name = "select";
        } else if (command == Alert.DISMISS_COMMAND) {
            name = "dismiss";
        }
        String detail = screen.getTitle();
        if (screen == menu) {
            detail = menu.getString(menu.getSelectedIndex());
            if (command == delete) {
                menu.delete(menu.getSelectedIndex());
            }
        } else if (screen instanceof TextBox) {
            detail = ((TextBox) screen).getString();
        }
        System.out.println(name + " " + detail);
    }

    public void commandAction(Command command, Item item) {
        System.out.println(command.getLabel() + " " + item.getLabel());
        for (int i = 0; i < form.size(); i++) {
            if (form.get(i) == item) {
                form.delete(i);
            }
        }
    }

    public void itemStateChanged(Item item) {
        String value = "changed";
        if (item instanceof Gauge) {
            value = "" + ((Gauge) item).getValue();
        } else if (item instanceof TextField) {
            value = ((TextField) item).getString();
        } else if (item instanceof ChoiceGroup) {
            value = "" + ((ChoiceGroup) item).getSelectedIndex();
        } else if (item instanceof DateField) {
            value = "" + ((DateField) item).getDate().getTime() / 60000;
        }
        System.out.println(item.getLabel() + " " + value);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

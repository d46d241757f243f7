import java.util.Date;
import java.util.TimeZone;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Checks what the screens' methods return and throw. It prints only what is wrong. */
public class Rules extends MIDlet {
    private static final Class ARGUMENT = IllegalArgumentException.class;
    private static final Class STATE = IllegalStateException.class;
    private static final Class INDEX = IndexOutOfBoundsException.class;
    private static final Class NULL = NullPointerException.class;
    private static final int CALLS = 45;

    private final Display display = Display.getDisplay(this);
    private final Command command = new Command("go", Command.ITEM, 1);
    private final Form form = new Form(null);
    private final StringItem owned = new StringItem("label", "text");
    private final List list = new List(null, List.EXCLUSIVE, new String[] {"a", "b"}, null);
    private final TextField number = new TextField(null, "-12", 4, TextField.NUMERIC);
    private final Alert alert = new Alert(null);
    private final Gauge indicator = new Gauge(null, false, Gauge.INDEFINITE, 0);

    protected void startApp() {
        form.append(owned);
        alert.setIndicator(indicator);
        for (int call = 0; call < CALLS; call++) {
            expectRefusal(call);
        }
        forms();
        choices();
        texts();
        others();
        System.out.println("checked");
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    private static void check(boolean holds, String what) {
        if (!holds) {
            System.out.println("wrong: " + what);
        }
    }

    private void expectRefusal(int call) {
        Class expected = call < 22 ? ARGUMENT : call < 30 ? STATE : call < 38 ? INDEX : NULL;
        try {
            refused(call);
            check(false, "call " + call + " was allowed");
        } catch (RuntimeException thrown) {
            check(expected.isInstance(thrown), "call " + call + " threw " + thrown);
        }
    }

    private void refused(int call) {
        switch (call) {
            case 0: new List(null, Choice.POPUP); break;
            case 1: new ChoiceGroup(null, Choice.IMPLICIT); break;
            case 2: new List(null, List.IMPLICIT, new String[] {"a"}, new Image[2]); break;
            case 3: list.getSelectedFlags(new boolean[1]); break;
            case 4: list.setSelectedFlags(new boolean[1]); break;
            case 5: list.setFitPolicy(3); break;
            case 6: new TextBox(null, null, 0, TextField.ANY); break;
            case 7: new TextBox(null, "abc", 2, TextField.ANY); break;
            case 8: new TextField(null, null, 9, 6); break;
            case 9: number.insert("x", 1); break;
            case 10: number.delete(1, 2); break;
            case 11: number.setMaxSize(1); break;
            case 12: new Gauge(null, true, Gauge.INDEFINITE, 0); break;
            case 13: indicator.setValue(4); break;
            case 14: new DateField(null, 4); break;
            case 15: new Spacer(0, -1); break;
            case 16: new StringItem(null, null, 3); break;
            case 17: new ImageItem(null, null, 0x40, null); break;
            case 18: owned.setPreferredSize(-2, 0); break;
            case 19: alert.setTimeout(0); break;
            case 20: alert.setIndicator(new Gauge("label", false, 9, 0)); break;
            case 21: display.setCurrent(alert, new Alert(null)); break;

            case 22: form.append(owned); break;
            case 23: new Form(null, new Item[] {owned}); break;
            case 24: form.append(indicator); break;
            case 25: indicator.setLabel("label"); break;
            case 26: indicator.addCommand(command); break;
            case 27: new Spacer(1, 1).setLabel(null); break;
            case 28: number.notifyStateChanged(); break;
            case 29: display.setCurrentItem(indicator); break;

            case 30: form.get(1); break;
            case 31: form.insert(2, number); break;
            case 32: form.set(1, number); break;
            case 33: form.delete(-1); break;
            case 34: list.insert(3, "c", null); break;
            case 35: list.isSelected(2); break;
            case 36: number.delete(2, Integer.MAX_VALUE); break;
            case 37: number.getChars(new char[2]); break;

            case 38: form.append((Item) null); break;
            case 39: form.append((String) null); break;
            case 40: list.set(0, null, null); break;
            case 41: number.insert(null, 0); break;
            case 42: owned.addCommand(null); break;
            case 43: new Ticker(null); break;
            case 44: AlertType.INFO.playSound(null); break;
            default:
        }
    }

    private void forms() {
        check(form.size() == 1 && list.size() == 2, "a refusal changes nothing");
        form.set(0, number);
        form.insert(0, owned);
        number.setString("7");
        check(form.get(1) == number && number.size() == 1, "a moved item is still itself");
        form.deleteAll();
        check(new Form(null, new Item[] {number, owned}).size() == 2, "deleted items are free");
        owned.setPreferredSize(100, 90);
        check(owned.getPreferredWidth() == 100 && owned.getPreferredHeight() == 90, "locked size");
        owned.setPreferredSize(0, -1);
        check(owned.getPreferredWidth() == owned.getMinimumWidth(), "the minimum wins");
        Spacer spacer = new Spacer(7, 9);
        check(spacer.getMinimumWidth() == 7 && spacer.getPreferredHeight() == 9, "spacer size");
    }

    private void choices() {
        String text = "literal";
        Image mutable = Image.createImage(4, 4);
        Font bold = Font.getFont(Font.FACE_SYSTEM, Font.STYLE_BOLD, Font.SIZE_LARGE);
        list.setSelectedIndex(1, true);
        list.setFont(1, bold);
        list.set(1, text, mutable);
        list.insert(0, "first", null);
        check(list.getString(2) == text && list.getImage(2) == mutable, "the program's objects");
        check(list.getFont(2) == bold && list.getSelectedIndex() == 2, "set keeps the rest");
        boolean[] flags = {true, true, false, true};
        check(list.getSelectedFlags(flags) == 1 && flags[2] && !flags[0] && !flags[3], "flags");
        list.deleteAll();
        check(list.getSelectedIndex() == -1, "an empty list has no selection");
    }

    private void texts() {
        TextBox box = new TextBox(null, "b\ud800", Integer.MAX_VALUE, TextField.ANY);
        box.insert("a", -5);
        box.insert(new char[] {'x', 'c'}, 1, 1, 99);
        check(box.getString().equals("ab\ud800c") && box.getCaretPosition() == 4, "insert");
        check(box.setMaxSize(2) == 2 && box.getString().equals("ab"), "a smaller size cuts");
        box.setConstraints(TextField.DECIMAL | TextField.PASSWORD);
        check(box.size() == 0 && box.getConstraints() == 0x10005, "new constraints empty it");
    }

    private void others() {
        long hour = 3600000;
        DateField date = new DateField(null, DateField.DATE, TimeZone.getTimeZone("GMT+08:00"));
        check(date.getDate() == null, "a new date field is unset");
        date.setDate(new Date(20 * hour));
        check(date.getDate().getTime() == 16 * hour, "midnight in the field's zone");
        date.setInputMode(DateField.TIME);
        date.setDate(new Date(48 * hour));
        check(date.getDate() == null, "a time is on the first day");

        indicator.setMaxValue(5);
        indicator.setValue(9);
        check(indicator.getValue() == 5, "a value stays in range");
        alert.addCommand(Alert.DISMISS_COMMAND);
        alert.addCommand(command);
        check(alert.getTimeout() == alert.getDefaultTimeout(), "one command is timed");
        alert.addCommand(new Command("stop", Command.STOP, 1));
        check(alert.getTimeout() == Alert.FOREVER, "two commands are modal");
        alert.setIndicator(null);
        check(form.append(indicator) == 0, "a former indicator is free");
    }
}

package javax.microedition.lcdui;

/** A screen of elements to choose from. */
public class List extends Screen implements Choice {
    public static final Command SELECT_COMMAND = new Command("", Command.SCREEN, 0);

    private final ChoiceGroup group;
    private final boolean implicit;
    private Command selectCommand = SELECT_COMMAND;

    public List(String title, int type) {
        this(title, type, new String[0], null);
    }

    public List(String title, int type, String[] texts, Image[] images) {
        super(LIST, title);
        group = new ChoiceGroup(null, type, texts, images, POPUP);
        implicit = type == IMPLICIT;
        adopt(0, group);
    }

    public void setSelectCommand(Command command) {
        if (implicit) {
            if (command != null && command != SELECT_COMMAND) {
                super.addCommand(command);
            }
            select(command);
        }
    }

    public void removeCommand(Command command) {
        if (command == selectCommand) {
            select(null);
        }
        super.removeCommand(command);
    }

    public int size() {
        return group.size();
    }

    public String getString(int index) {
        return group.getString(index);
    }

    public Image getImage(int index) {
        return group.getImage(index);
    }

    public int append(String text, Image image) {
        return group.append(text, image);
    }

    public void insert(int index, String text, Image image) {
        group.insert(index, text, image);
    }

    public void delete(int index) {
        group.delete(index);
    }

    public void deleteAll() {
        group.deleteAll();
    }

    public void set(int index, String text, Image image) {
        group.set(index, text, image);
    }

    public boolean isSelected(int index) {
        return group.isSelected(index);
    }

    public int getSelectedIndex() {
        return group.getSelectedIndex();
    }

    public int getSelectedFlags(boolean[] flags) {
        return group.getSelectedFlags(flags);
    }

    public void setSelectedIndex(int index, boolean selected) {
        group.setSelectedIndex(index, selected);
    }

    public void setSelectedFlags(boolean[] flags) {
        group.setSelectedFlags(flags);
    }

    public int getFitPolicy() {
        return group.getFitPolicy();
    }

    public void setFitPolicy(int fitPolicy) {
        group.setFitPolicy(fitPolicy);
    }

    public Font getFont(int index) {
        return group.getFont(index);
    }

    public void setFont(int index, Font font) {
        group.setFont(index, font);
    }

    private void select(Command command) {
        selectCommand = command;
        putSelect(command, command == SELECT_COMMAND);
    }

    private native void putSelect(Command command, boolean standard);
}

package javax.microedition.lcdui;

/** A part of a form. */
public abstract class Item {
    public static final int LAYOUT_DEFAULT = 0;
    public static final int LAYOUT_LEFT = 1;
    public static final int LAYOUT_RIGHT = 2;
    public static final int LAYOUT_CENTER = 3;
    public static final int LAYOUT_TOP = 0x10;
    public static final int LAYOUT_BOTTOM = 0x20;
    public static final int LAYOUT_VCENTER = 0x30;
    public static final int LAYOUT_NEWLINE_BEFORE = 0x100;
    public static final int LAYOUT_NEWLINE_AFTER = 0x200;
    public static final int LAYOUT_SHRINK = 0x400;
    public static final int LAYOUT_EXPAND = 0x800;
    public static final int LAYOUT_VSHRINK = 0x1000;
    public static final int LAYOUT_VEXPAND = 0x2000;
    public static final int LAYOUT_2 = 0x4000;

    public static final int PLAIN = 0;
    public static final int HYPERLINK = 1;
    public static final int BUTTON = 2;

    private static final int MINIMUM_WIDTH = 0;
    private static final int MINIMUM_HEIGHT = 1;
    private static final int PREFERRED_WIDTH = 2;
    private static final int PREFERRED_HEIGHT = 3;
    static final int LABEL_HEIGHT = 4;

    Screen owner;
    int lockedWidth = -1;
    int lockedHeight = -1;

    private int handle;
    private String label;
    private int layout;
    private Command[] commands = Commands.NONE;
    private Command defaultCommand;
    private ItemCommandListener listener;

    Item(String label) {
        this.label = label;
        create(label);
    }

    public String getLabel() {
        return label;
    }

    public void setLabel(String label) {
        checkNotInAlert();
        putLabel(label);
        this.label = label;
    }

    public int getLayout() {
        return layout;
    }

    public void setLayout(int layout) {
        checkNotInAlert();
        place(layout);
    }

    public void addCommand(Command command) {
        checkNotInAlert();
        synchronized (Commands.NONE) {
            commands = Commands.with(commands, command);
            putCommands(commands, defaultCommand);
        }
    }

    public void removeCommand(Command command) {
        synchronized (Commands.NONE) {
            commands = Commands.without(commands, command);
            if (command == defaultCommand) {
                defaultCommand = null;
            }
            putCommands(commands, defaultCommand);
        }
    }

    public void setDefaultCommand(Command command) {
        checkNotInAlert();
        synchronized (Commands.NONE) {
            if (command != null) {
                commands = Commands.with(commands, command);
            }
            defaultCommand = command;
            putCommands(commands, command);
        }
    }

    public void setItemCommandListener(ItemCommandListener listener) {
        checkNotInAlert();
        this.listener = listener;
    }

    public void setPreferredSize(int width, int height) {
        if (width < -1 || height < -1) {
            throw new IllegalArgumentException("a preferred size cannot be below -1");
        }
        checkNotInAlert();
        lockedWidth = width;
        lockedHeight = height;
        lock(width, height);
    }

    public int getPreferredWidth() {
        measure();
        return extent(PREFERRED_WIDTH);
    }

    public int getPreferredHeight() {
        measure();
        return extent(PREFERRED_HEIGHT);
    }

    public int getMinimumWidth() {
        measure();
        return extent(MINIMUM_WIDTH);
    }

    public int getMinimumHeight() {
        measure();
        return extent(MINIMUM_HEIGHT);
    }

    public void notifyStateChanged() {
        final Screen form = requireForm();
        EventLoop.callLater(new Runnable() {
            public void run() {
                form.itemChanged(Item.this);
            }
        });
    }

    final Screen requireForm() {
        Screen form = owner;
        if (!(form instanceof Form)) {
            throw new IllegalStateException("the item is not in a form");
        }
        return form;
    }

    final void place(int layout) {
        putLayout(layout);
        this.layout = layout;
    }

    /** Whether it is as plain as an alert's indicator must be. */
    final boolean isBare() {
        boolean unlocked = lockedWidth == -1 && lockedHeight == -1;
        boolean passive = commands.length == 0 && listener == null;
        return owner == null && label == null && layout == LAYOUT_DEFAULT && unlocked && passive;
    }

    final void invoke(int commandId) {
        Command command = Commands.find(commands, commandId);
        ItemCommandListener told = listener;
        if (command != null && told != null) {
            told.commandAction(command, this);
        }
    }

    /** Tells the phone what it cannot measure for itself. */
    void measure() {}

    /** Called when it has been taken out of its screen. */
    void released() {}

    private void checkNotInAlert() {
        if (owner instanceof Alert) {
            throw new IllegalStateException("the item belongs to an alert");
        }
    }

    private native void create(String label);

    private native void putLabel(String label);

    private native void putLayout(int layout);

    private native void putCommands(Command[] commands, Command defaultCommand);

    private native void lock(int width, int height);

    final native int extent(int which);

    /** Has its screen bring it into view. */
    final native void goTo();
}

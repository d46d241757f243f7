package javax.microedition.lcdui;

/** Lists of commands, as arrays that never change once made and so need no lock. */
final class Commands {
    static final Command[] NONE = {};

    private Commands() {}

    static Command[] with(Command[] commands, Command added) {
        if (find(commands, added.id) != null) {
            return commands;
        }
        Command[] more = new Command[commands.length + 1];
        System.arraycopy(commands, 0, more, 0, commands.length);
        more[commands.length] = added;
        return more;
    }

    static Command[] without(Command[] commands, Command removed) {
        for (int i = 0; i < commands.length; i++) {
            if (commands[i] == removed) {
                Command[] fewer = new Command[commands.length - 1];
                System.arraycopy(commands, 0, fewer, 0, i);
                System.arraycopy(commands, i + 1, fewer, i, fewer.length - i);
                return fewer;
            }
        }
        return commands;
    }

    static Command find(Command[] commands, int id) {
        for (int i = 0; i < commands.length; i++) {
            if (commands[i].id == id) {
                return commands[i];
            }
        }
        return null;
    }
}

package dev.heathold.editor.state;

/** Names keys as this system's keyboard does. */
public final class SystemKeys {
    private SystemKeys() {}

    /** Returns a hint in which "Ctrl" stands for the key of shortcuts, which on a Mac is Cmd. */
    public static String in(String hint) {
        return in(hint, System.getProperty("os.name", ""));
    }

    static String in(String hint, String system) {
        return system.startsWith("Mac") ? hint.replace("Ctrl+", "Cmd+") : hint;
    }
}

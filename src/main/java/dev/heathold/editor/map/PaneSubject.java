package dev.heathold.editor.map;

/** Which room a pane shows its layer of. */
public enum PaneSubject {
    NOW("now"),
    BEFORE("before"),
    CHANGE("now − before"),
    DIFFERENCE("pane 1 − pane 2"),
    SIEGE("the siege");

    private final String label;

    PaneSubject(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}

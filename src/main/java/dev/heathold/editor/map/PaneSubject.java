package dev.heathold.editor.map;

/** Which room a pane shows its layer of. */
public enum PaneSubject {
    NOW("now"),
    BEFORE("before"),
    DIFFERENCE("second − first"),
    SIEGE("the siege");

    private final String label;

    PaneSubject(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}

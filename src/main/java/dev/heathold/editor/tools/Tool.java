package dev.heathold.editor.tools;

import dev.heathold.editor.state.SystemKeys;
import dev.heathold.scenario.Scenario;

/** The tools, in the order of the tool bar. */
public enum Tool {
    POINTER(
            "Pointer",
            "V",
            "Click a cell to ask why it scores as it does. Drag an entrance, a barrier, a defender or a stop to move it."),
    BRUSH(
            "Brush",
            "B",
            "Drag to paint. Shift+click draws a line from the last cell, right-drag erases, and Ctrl+click asks why."),
    ERASER("Eraser", "E", "Drag to leave bare floor."),
    LINE("Line", "L", "Drag from one end to the other. Esc drops it."),
    RECTANGLE("Rectangle", "P", "Drag from corner to corner, as for a room's walls. Esc drops it."),
    FILLED_RECTANGLE("Filled rectangle", "Shift+P", "Drag from corner to corner. Esc drops it."),
    FILL("Fill", "F", "Click to fill a patch of like tiles."),
    SELECT(
            "Select",
            "R",
            "Drag to select, then drag the selection to move it. Ctrl+C copies it, X and Y flip it, Z turns it, Delete clears it."),
    ROUTE("Route", "T", "Click a defender, then each stop of its route. Right-click a stop to remove it."),
    HOLD_AREA("Area to hold", "H", "Drag a rectangle to rank only the cells inside it. Right-click one to remove it."),
    RULER("Ruler", "U", "Drag between two cells for the walk between them, and how long it takes."),
    LABEL(
            "Label",
            "C",
            "Click to name a place, or to leave a note on it. Drag a label to move it, and right-click to remove it.");

    private final String label;
    private final String shortcut;
    private final String hint;

    Tool(String label, String shortcut, String hint) {
        this.label = label;
        this.shortcut = shortcut;
        this.hint = SystemKeys.in(hint);
    }

    public String label() {
        return label;
    }

    public String shortcut() {
        return shortcut;
    }

    public String hint() {
        return hint;
    }

    /** Returns whether it lays down the chosen ink. */
    public boolean paints() {
        return this == BRUSH || this == LINE || this == RECTANGLE || this == FILLED_RECTANGLE || this == FILL;
    }

    /** Returns whether it works from one cell to another, so that a click alone is of little use. */
    boolean spans() {
        return this == LINE
                || this == RECTANGLE
                || this == FILLED_RECTANGLE
                || this == SELECT
                || this == HOLD_AREA
                || this == RULER;
    }

    Drag start(Toolbox box, Scenario room, Press press) {
        PaintDrags strokes = new PaintDrags(box, room, press);
        PointerDrags handles = new PointerDrags(box, room, press);
        return switch (this) {
            case POINTER -> press.erasing() ? strokes.freehand() : handles.pointer();
            case BRUSH, ERASER -> strokes.freehand();
            case LINE -> strokes.line();
            case RECTANGLE -> strokes.outline();
            case FILLED_RECTANGLE -> strokes.solid();
            case FILL -> press.erasing() ? strokes.freehand() : strokes.fill();
            case SELECT -> press.erasing() ? strokes.freehand() : handles.selection();
            case ROUTE -> handles.route();
            case HOLD_AREA -> handles.holdArea();
            case RULER -> handles.ruler();
            case LABEL -> handles.label();
        };
    }
}

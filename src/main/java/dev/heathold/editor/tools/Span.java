package dev.heathold.editor.tools;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.words.Units;
import java.util.Locale;

/** The two ends of a drag. */
public record Span(Cell from, Cell to) {
    public Rect bounds() {
        return Rect.spanning(from, to);
    }

    /** As in "8 × 5", with metres after it where the room has a scale. */
    public String size(Units units) {
        Rect bounds = bounds();
        return bounds.width() + " × " + bounds.height()
                + (units.metresPerCell() > 0
                        ? String.format(
                                Locale.ROOT,
                                " (%.1f × %.1f m)",
                                units.length(bounds.width()),
                                units.length(bounds.height()))
                        : "");
    }
}

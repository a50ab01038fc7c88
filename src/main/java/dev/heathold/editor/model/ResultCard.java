package dev.heathold.editor.model;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an experiment found, as the editor shows it.
 *
 * @param room what it was found of; once the room differs, it is out of date
 * @param lines the main finding first
 * @param table a line of headings and the lines under it, or nothing
 */
public record ResultCard(
        String title, Scenario room, List<String> lines, List<Line> table, List<Exports.Export> exports) {
    /** One line of the table, with the cell that it leads to. */
    public record Line(Optional<Cell> cell, List<String> columns) {
        static Line of(@Nullable Cell cell, String... columns) {
            return new Line(Optional.ofNullable(cell), List.of(columns));
        }
    }
}

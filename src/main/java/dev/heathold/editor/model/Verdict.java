package dev.heathold.editor.model;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an experiment found.
 *
 * @param room what it was found of; once the room differs, it is out of date
 * @param lines the main finding first
 * @param table a row of headings and the rows under it, or nothing
 */
public record Verdict(String title, Scenario room, List<String> lines, List<Row> table, List<Exports.Export> exports) {
    /** One row, with the cell that it leads to. */
    public record Row(Optional<Cell> cell, List<String> columns) {
        static Row of(@Nullable Cell cell, String... columns) {
            return new Row(Optional.ofNullable(cell), List.of(columns));
        }
    }
}

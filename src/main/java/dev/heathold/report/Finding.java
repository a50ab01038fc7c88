package dev.heathold.report;

import dev.heathold.grid.Cell;
import dev.heathold.sim.Estimate;
import java.util.List;
import java.util.Optional;

/**
 * One of a review's questions, in the words that the terminal, the page and the editor share.
 *
 * @param topic the question in a word or two
 * @param verdict the answer likewise
 * @param headings the table's: of the rows' names, and then of each figure
 */
public record Finding(
        String topic, String verdict, String question, String answer, List<String> headings, List<Row> rows) {
    /**
     * One line of the table.
     *
     * @param cell where it is on the map
     * @param value what the first figure says, for a bar
     * @param standsOut whether it is the problem that the answer names
     */
    public record Row(String name, Optional<Cell> cell, Estimate value, List<String> figures, boolean standsOut) {}

    /** Returns whether the answer names a problem. */
    public boolean isAlarming() {
        return rows.stream().anyMatch(Row::standsOut);
    }

    /** Returns the value at which a bar is full. */
    public double most() {
        return Math.max(
                Double.MIN_NORMAL,
                rows.stream().mapToDouble(row -> row.value.high()).max().orElse(0));
    }
}

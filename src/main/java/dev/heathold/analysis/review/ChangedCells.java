package dev.heathold.analysis.review;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Finds where two rooms' maps differ. */
public final class ChangedCells {
    private ChangedCells() {}

    /** Returns the cells whose tile, barrier or entrance differs, in reading order. Off a map counts as wall. */
    public static List<Cell> between(Scenario before, Scenario after) {
        Grid first = before.grid();
        Grid second = after.grid();
        Set<Cell> changed = new TreeSet<>();
        int rows = first.equals(second) ? 0 : Math.max(first.height(), second.height());
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < Math.max(first.width(), second.width()); x++) {
                if (first.tile(x, y) != second.tile(x, y)) {
                    changed.add(new Cell(x, y));
                }
            }
        }
        addDifferences(changed, before.entranceCells(), after.entranceCells());
        addDifferences(changed, barredIn(before), barredIn(after));
        return List.copyOf(changed);
    }

    private static List<Cell> barredIn(Scenario room) {
        return room.barriers().stream()
                .flatMap(barrier -> barrier.cells().stream())
                .toList();
    }

    private static void addDifferences(Set<Cell> changed, List<Cell> before, List<Cell> after) {
        Set<Cell> old = new TreeSet<>(before);
        new TreeSet<>(after).stream().filter(cell -> !old.remove(cell)).forEach(changed::add);
        changed.addAll(old);
    }
}

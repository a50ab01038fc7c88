package dev.heathold.heat;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Crew;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Field;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Grid;
import dev.heathold.grid.IntList;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Heat for monsters to hunt by: targets are hot, heat diffuses, and a monster steps to its hottest neighbour.
 *
 * <p>It follows the {@code simulation.scent} settings. Advancing it on one thread allocates nothing. Far from a target
 * the values are tiny, so compare them with each other, never with a fixed threshold. Not safe for several threads.
 */
public final class Scent {
    private final FlatGrid grid;
    private final FlatScent scent;
    private final IntList targetIndices = new IntList();
    private final IntList monsterIndices = new IntList();

    /** Starts a scent of 0 everywhere, with the default settings, on the calling thread. */
    public Scent(Grid grid) {
        this(grid, Settings.DEFAULTS, Workers.single());
    }

    /** Starts a scent of 0 everywhere. The workers share a step where the map is large enough to gain. */
    public Scent(Grid grid, Settings settings, Workers workers) {
        this.grid = FlatGrid.of(grid);
        scent = new FlatScent(this.grid, settings, Crew.of(workers));
    }

    /** Keeps the scent as it lies, and advances it by other settings from now on. */
    public void retune(Settings settings) {
        scent.retune(settings);
    }

    /** Sets every cell to 0. */
    public void clear() {
        scent.clear();
    }

    /**
     * Advances one tick.
     *
     * @param targets the cells held at heat 1
     * @param monsters the cells that lose heat after each step
     * @throws IllegalArgumentException if a cell isn't walkable
     */
    public void advance(List<Cell> targets, List<Cell> monsters) {
        scent.advance(indicesOf(targets, targetIndices), indicesOf(monsters, monsterIndices));
    }

    private IntList indicesOf(List<Cell> cells, IntList indices) {
        indices.clear();
        for (int place = 0; place < cells.size(); place++) {
            indices.add(grid.walkableIndex(cells.get(place)));
        }
        return indices;
    }

    /** Returns a cell's scent, from 0 to 1; 0 where it isn't walkable. */
    public double at(Cell cell) {
        return grid.contains(cell) ? scent.at(grid.index(cell)) : 0;
    }

    /** Returns the legal move to the hottest neighbour, or null if none is hotter than the cell itself. */
    public @Nullable Direction uphill(Cell cell) {
        int move = grid.contains(cell) ? scent.uphill(grid.index(cell), grid.movesAt(grid.index(cell))) : -1;
        return move < 0 ? null : FlatGrid.direction(move);
    }

    /** Returns a copy of the scent as it lies now. */
    public Field toField() {
        return scent.toField();
    }
}

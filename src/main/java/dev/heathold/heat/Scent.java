package dev.heathold.heat;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.IntList;
import dev.heathold.grid.Internal;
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
    private final Grid grid;
    private final Workers workers;
    private final ScentField diffusion;
    private final IntList targetIndices = new IntList();
    private final IntList monsterIndices = new IntList();
    private int stepsPerTick;
    private double keptUnderMonster;

    /** Starts a scent of 0 everywhere, with the default settings, on the calling thread. */
    public Scent(Grid grid) {
        this(grid, Settings.DEFAULTS, Workers.single());
    }

    /** Starts a scent of 0 everywhere. The workers share a step where the map is large enough to gain. */
    public Scent(Grid grid, Settings settings, Workers workers) {
        this.grid = grid;
        this.workers = workers;
        diffusion = new ScentField(grid);
        retune(settings);
    }

    /** Keeps the scent as it lies, and advances it by other settings from now on. */
    public void retune(Settings settings) {
        diffusion.tune(Averaging.ofScent(settings));
        stepsPerTick = settings.get(Settings.SCENT_STEPS);
        keptUnderMonster = 1 - settings.get(Settings.SCENT_COOLING);
    }

    /** Sets every cell to 0. */
    public void clear() {
        diffusion.clear();
    }

    /**
     * Advances one tick.
     *
     * @param targets the cells held at heat 1
     * @param monsters the cells that lose heat after each step
     * @throws IllegalArgumentException if a cell isn't walkable
     */
    public void advance(List<Cell> targets, List<Cell> monsters) {
        advance(indicesOf(targets, targetIndices), indicesOf(monsters, monsterIndices));
    }

    private IntList indicesOf(List<Cell> cells, IntList indices) {
        indices.clear();
        for (int place = 0; place < cells.size(); place++) {
            indices.add(grid.walkableIndex(cells.get(place)));
        }
        return indices;
    }

    @Internal
    public void advance(IntList targets, IntList monsters) {
        hold(targets);
        for (int step = 0; step < stepsPerTick; step++) {
            diffusion.step(workers);
            for (int place = 0; place < monsters.size(); place++) {
                diffusion.scale(monsters.get(place), keptUnderMonster);
            }
            hold(targets);
        }
    }

    private void hold(IntList targets) {
        for (int place = 0; place < targets.size(); place++) {
            diffusion.set(targets.get(place), 1);
        }
    }

    /** Returns a cell's scent, from 0 to 1; 0 where it isn't walkable. */
    public double at(Cell cell) {
        return grid.contains(cell) ? diffusion.at(grid.index(cell)) : 0;
    }

    /** Returns the legal move to the hottest neighbour, or null if none is hotter than the cell itself. */
    public @Nullable Direction uphill(Cell cell) {
        int move = grid.contains(cell) ? uphill(grid.index(cell), grid.movesAt(grid.index(cell))) : -1;
        return move < 0 ? null : Direction.ofMove(move);
    }

    /** Returns which of some moves leads to the hottest cell, or -1 if none is hotter than here. */
    @Internal
    public int uphill(int index, int moves) {
        int best = -1;
        double hottest = diffusion.at(index);
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            double heat = diffusion.at(index + grid.step(move));
            if (heat > hottest) {
                hottest = heat;
                best = move;
            }
        }
        return best;
    }

    /** Returns whether there is no scent at all here or next door. */
    @Internal
    public boolean isColdAround(int index) {
        return diffusion.at(index) == 0 && uphill(index, grid.movesAt(index)) < 0;
    }

    /** Returns a copy of the scent as it lies now. */
    public Field toField() {
        return Field.wrap(grid, diffusion.snapshot());
    }
}

package dev.heathold.heat;

import dev.heathold.grid.Cell;
import dev.heathold.grid.CellValues;
import dev.heathold.grid.CrowdCells;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.grid.world.Edits;
import dev.heathold.grid.world.Steps;
import dev.heathold.grid.world.World;
import dev.heathold.heat.diffusion.FlatScent;
import dev.heathold.scenario.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Heat for monsters to hunt by: targets are hot, heat diffuses, and a monster steps to its hottest neighbour.
 *
 * <p>It follows the {@code simulation.scent} settings. Advancing it on one thread allocates nothing. Far from a target
 * the values are tiny, so compare them with each other, never with a fixed threshold. Not safe for several threads.
 *
 * <p>A source with a reach doesn't diffuse. It is felt at once, as {@code strength / (1 + walk)}, as far as its reach
 * and no farther, and leaves no trail. A cell's scent is the strongest of all that is felt there.
 */
public final class Scent implements CellValues {
    private final FlatGrid grid;
    private final FlatScent scent;
    private final @Nullable LiveGrid level;
    private final @Nullable Edits edits;
    private final IntList targetIndices = new IntList();
    private final IntList monsterIndices = new IntList();
    private @Nullable Lures lures;

    /** Starts a scent of 0 everywhere, with the default settings, on the calling thread. */
    public Scent(Grid grid) {
        this(grid, Settings.DEFAULTS, Workers.single());
    }

    /** Starts a scent of 0 everywhere. The workers share a step where the map is large enough to gain. */
    public Scent(Grid grid, Settings settings, Workers workers) {
        this(FlatGrid.of(grid), null, settings, workers);
    }

    /** Starts a scent on a map that changes, with the default settings, on the calling thread. */
    public Scent(LiveGrid level) {
        this(level, Settings.DEFAULTS, Workers.single());
    }

    /** Starts a scent on a map that changes. An edit takes the scent off a cell that it shuts, and off no other. */
    public Scent(LiveGrid level, Settings settings, Workers workers) {
        this(level.world.flat(), level, settings, workers);
    }

    private Scent(FlatGrid grid, @Nullable LiveGrid level, Settings settings, Workers workers) {
        this.grid = grid;
        scent = new FlatScent(grid, settings, Scheduler.of(workers));
        this.level = level;
        edits = level == null ? null : new Edits(World.of(level), scent::edited);
    }

    /** Keeps the scent as it lies, and advances it by other settings from now on. */
    public void retune(Settings settings) {
        scent.retune(settings);
    }

    /** Sets every cell to 0, and ends every noise. Targets and decoys that were added stay. */
    public void clear() {
        scent.clear();
        if (lures != null) {
            lures.clear();
        }
    }

    /** Adds a target whose scent diffuses without limit. Its strength is above 0, up to 1,000,000. */
    public ScentSource addTarget(Cell cell, double strength) {
        return lures().add(ScentSource.Kind.DIFFUSING, cell, strength, 0);
    }

    /** Adds a target that is felt only within a walk of {@code reach} cells. */
    public ScentSource addTarget(Cell cell, double strength, double reach) {
        return lures().add(ScentSource.Kind.IN_REACH, cell, strength, reach);
    }

    /** Adds a decoy. Within a walk of {@code reach} cells it outdoes every target and noise, however near or strong. */
    public ScentSource addDecoy(Cell cell, double reach) {
        return lures().add(ScentSource.Kind.DECOY, cell, 1, reach);
    }

    /** Makes a noise, such as a shot: a target with a reach, which fades evenly and is gone after so many ticks. */
    public void makeNoise(Cell cell, double strength, double reach, int ticks) {
        if (ticks < 1) {
            throw new IllegalArgumentException("A noise must last at least 1 tick, not " + ticks + ".");
        }
        ScentSource noise = lures().add(ScentSource.Kind.NOISE, cell, strength, reach);
        noise.ticks = ticks;
        noise.ticksLeft = ticks;
    }

    private Lures lures() {
        if (lures == null) {
            lures = new Lures(grid);
        }
        return lures;
    }

    /** Advances one tick, with just the sources that were added, and a crowd of monsters that cool their cells. */
    public void advance(CrowdCells monsters) {
        advance(List.of(), monsters);
    }

    /**
     * Advances one tick. On a {@link LiveGrid}, a cell that isn't walkable is passed over.
     *
     * @param targets the cells held at heat 1, beside the sources that were added
     * @param monsters the cells that lose heat after each step
     * @throws IllegalArgumentException if a cell is off the map, or isn't walkable on a map that never changes
     */
    public void advance(List<Cell> targets, List<Cell> monsters) {
        list(targets, targetIndices);
        list(monsters, monsterIndices);
        if (edits != null) {
            edits.catchUp();
        }
        if (lures != null) {
            scent.weightedTargets().clear();
            lures.tick(scent.weightedTargets());
        }
        scent.advance(targetIndices, monsterIndices);
    }

    private void list(List<Cell> cells, IntList indices) {
        indices.clear();
        for (int i = 0; i < cells.size(); i++) {
            int index = edits == null ? grid.walkableIndex(cells.get(i)) : grid.checkedIndex(cells.get(i));
            if (grid.isWalkableAt(index)) {
                indices.add(index);
            }
        }
    }

    /** Returns a cell's scent; 0 where it isn't walkable. With no source added, it is at most 1. */
    public double at(Cell cell) {
        return get(cell.x(), cell.y());
    }

    /** As {@link #at}, for a column and row. */
    @Override
    public double get(int x, int y) {
        return grid.source().contains(x, y) && grid.isWalkableAt(grid.index(x, y)) ? felt(x, y) : 0;
    }

    private double felt(int x, int y) {
        return lures == null ? scent.at(x, y) : Math.max(scent.at(x, y), lures.at(grid.index(x, y)));
    }

    /**
     * Returns the legal move to the hottest neighbour, or null if none is hotter than the cell itself. From a cell of a
     * {@link LiveGrid} that isn't walkable, it is the step out to the hottest side.
     */
    public @Nullable Direction uphill(Cell cell) {
        if (!grid.contains(cell)) {
            return null;
        }
        int index = grid.index(cell);
        return Steps.steepest(grid, cell, edits == null ? grid.movesAt(index) : grid.movesOutOf(index), this, 1);
    }

    /** Returns a copy of the scent as it lies now. */
    public Field toField() {
        return Field.of(level == null ? grid.source() : level.toGrid(), this::at);
    }
}

package dev.heathold.heat;

import dev.heathold.grid.Cell;
import dev.heathold.grid.CellValues;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.work.Memory;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.grid.world.Edits;
import dev.heathold.grid.world.World;
import dev.heathold.heat.diffusion.Sources;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.ground.Connectivity;
import dev.heathold.scenario.ground.Ground;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A danger map for sources that move, which a game can update every frame. It keeps its buffers, so on one thread an
 * update allocates nothing. But for {@code diffusion}, an update floods only from sources that moved or that an edit
 * came near, and gives the same bits as a new map. Not safe for several threads. For a single map, {@link HeatModel} is
 * simpler.
 */
public final class DangerMap implements CellValues {
    /** The most that is kept of single sources' heat. Sources beyond it are flooded in every update. */
    private static final long KEPT_BYTES = Memory.share(8, 64);

    private final FlatGrid grid;
    private final Heater heater;
    private final @Nullable Edits edits;
    private final Sources listed = new Sources();
    private final double[] heat;
    private boolean cold = true;

    /** Starts a map of zeros, which follows the settings of that model. */
    public DangerMap(Model model, Grid grid, Settings settings, Workers workers) {
        this(model, FlatGrid.of(grid), null, null, settings, workers, KEPT_BYTES);
    }

    /** As above, on a room's map with its barriers and its settings. */
    public DangerMap(Model model, Scenario room, Workers workers) {
        this(model, room, workers, KEPT_BYTES);
    }

    private DangerMap(Model model, Scenario room, Workers workers, long keptBytes) {
        this(
                model,
                Ground.of(room).flatten(),
                null,
                Connectivity.groundOf(room).orElse(null),
                room.settings(),
                workers,
                keptBytes);
    }

    /** As above, on a map that changes. An edit leaves the heat as it lies, until the next update. */
    public DangerMap(Model model, LiveGrid level, Settings settings, Workers workers) {
        this(model, level.world.flat(), level, null, settings, workers, KEPT_BYTES);
    }

    /** As above, with the default settings, on the calling thread. */
    public DangerMap(Model model, LiveGrid level) {
        this(model, level, Settings.DEFAULTS, Workers.single());
    }

    DangerMap(
            Model model,
            FlatGrid grid,
            @Nullable LiveGrid level,
            @Nullable BitSet playersGround,
            Settings settings,
            Workers workers,
            long keptBytes) {
        this.grid = grid;
        Scheduler scheduler = Scheduler.of(workers);
        heat = new double[grid.indexCount()];
        heater = switch (model) {
            case OPENNESS -> new FloodHeater(grid, settings, scheduler, keptBytes, OpennessSpread::new);
            case CONSERVED ->
                new FloodHeater(
                        grid,
                        settings,
                        scheduler,
                        keptBytes,
                        (map, given) -> new ConservedSpread(map, given, playersGround));
            case LINEAR -> new FloodHeater(grid, settings, scheduler, keptBytes, LinearSpread::new);
            case DIFFUSION -> new DiffusionHeater(grid, settings, scheduler);
        };
        edits = level == null ? null : new Edits(World.of(level), heater::edited);
    }

    /** Makes the map of a room's active entrances, and keeps nothing for a second. */
    static Field once(Model model, Scenario room, Workers workers) {
        DangerMap map = new DangerMap(model, room, workers, 0);
        map.update(room.activeEntrances());
        return new Field(map.grid, map.heat);
    }

    /**
     * Replaces the map with that of these sources. On a {@link LiveGrid}, a cell that isn't walkable gives no heat.
     *
     * @throws IllegalArgumentException if a source's cell is off the map, or isn't walkable on a map that never changes
     */
    public void update(List<Entrance> sources) {
        listed.clear();
        for (int source = 0; source < sources.size(); source++) {
            List<Cell> cells = sources.get(source).cells();
            for (int i = 0; i < cells.size(); i++) {
                list(cells.get(i));
            }
            listed.endSource(sources.get(source).strength());
        }
        reheat();
    }

    /** As {@link #update}, with a source of strength 1 on each of these cells. */
    public void updateFrom(List<Cell> monsters) {
        updateFrom(monsters, place -> 1);
    }

    /**
     * As above, with a strength for each.
     *
     * @param weightOf takes a place in the list, and gives 0 or more
     */
    public void updateFrom(List<Cell> monsters, IntToDoubleFunction weightOf) {
        listed.clear();
        for (int i = 0; i < monsters.size(); i++) {
            double weight = weightOf.applyAsDouble(i);
            if (!(weight >= 0 && Double.isFinite(weight))) {
                throw new IllegalArgumentException("Monster " + i + "'s weight must be 0 or more, not " + weight + ".");
            } else if (weight > 0) {
                list(monsters.get(i));
                listed.endSource(weight);
            }
        }
        reheat();
    }

    private void list(Cell cell) {
        int index = edits == null ? grid.walkableIndex(cell) : grid.checkedIndex(cell);
        if (grid.isWalkableAt(index)) {
            listed.addCell(index);
        }
    }

    private void reheat() {
        if (edits != null) {
            edits.catchUp();
        }
        if (!cold) {
            Arrays.fill(heat, 0);
        }
        cold = false;
        heater.heat(listed, heat);
    }

    /** Returns the heat in a column and row, from 0 up; 0 where it isn't walkable. */
    @Override
    public double get(int x, int y) {
        return grid.source().contains(x, y) && grid.isWalkableAt(grid.index(x, y)) ? heat[grid.index(x, y)] : 0;
    }
}

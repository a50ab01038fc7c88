package dev.heathold.heat;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Crew;
import dev.heathold.grid.Field;
import dev.heathold.grid.FlatFields;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Ground;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.Arrays;
import java.util.List;

/**
 * A danger map for sources that move, which a game can update every frame. It keeps its buffers, so on one thread an
 * update allocates nothing. Not safe for several threads. For a single map, {@link HeatModel} is simpler.
 */
public final class DangerMap {
    private final FlatGrid grid;
    private final Heater heater;
    private final double[] heat;
    private boolean cold = true;

    /** Starts a map of zeros, which follows the settings of that model. */
    public DangerMap(Model model, Grid grid, Settings settings, Workers workers) {
        this(model, FlatGrid.of(grid), settings, Crew.of(workers));
    }

    /** As above, on a room's map with its barriers and its settings. */
    public DangerMap(Model model, Scenario room, Workers workers) {
        this(model, Ground.of(room).flatten(), room.settings(), Crew.of(workers));
    }

    private DangerMap(Model model, FlatGrid grid, Settings settings, Crew crew) {
        this.grid = grid;
        heat = new double[grid.indexCount()];
        heater = switch (model) {
            case OPENNESS -> new FloodHeater(grid, settings, crew, OpennessSpread::new);
            case CONSERVED -> new FloodHeater(grid, settings, crew, ConservedSpread::new);
            case LINEAR -> new FloodHeater(grid, settings, crew, LinearSpread::new);
            case DIFFUSION ->
                grid.hasTolls()
                        ? new BarredDiffusionHeater(grid, settings, crew)
                        : new DiffusionHeater(grid, settings, crew);
        };
    }

    /**
     * Replaces the map with that of these sources.
     *
     * @throws IllegalArgumentException if a source's cell isn't walkable
     */
    public void update(List<Entrance> sources) {
        for (int source = 0; source < sources.size(); source++) {
            List<Cell> cells = sources.get(source).cells();
            for (int place = 0; place < cells.size(); place++) {
                grid.walkableIndex(cells.get(place));
            }
        }
        if (!cold) {
            Arrays.fill(heat, 0);
        }
        cold = false;
        heater.heat(sources, heat);
    }

    /** Returns the heat in a column and row, from 0 up; 0 where it isn't walkable. */
    public double get(int x, int y) {
        return grid.source().contains(x, y) ? heat[grid.index(x, y)] : 0;
    }

    /** Wraps the map without a copy, for a caller that will never update it again. */
    Field freeze() {
        return FlatFields.wrap(grid, heat);
    }
}

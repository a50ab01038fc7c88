package dev.heathold.game;

import dev.heathold.grid.Cell;
import dev.heathold.grid.CellValues;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.Reach;
import java.util.List;

/**
 * The walk from each cell to the nearest of some sources, which a game can update every frame. Downhill leads to a
 * source. An update costs what it reaches, and allocates nothing. Not safe for several threads.
 */
public final class DistanceMap implements CellValues {
    private final FlatGrid grid;
    final Flood flood;
    private double reach;

    /** Starts with no value anywhere. */
    public DistanceMap(LiveGrid level) {
        grid = level.world.flat();
        flood = new Flood(grid);
    }

    /** Measures the whole map again, as it is now. */
    public void update(List<Cell> sources) {
        update(sources, Double.POSITIVE_INFINITY);
    }

    /**
     * Measures only as far as a walk of {@code reach} cells. A source that a door has closed on is one step from each
     * open side.
     *
     * @throws IllegalArgumentException if a source is off the map, or the reach is below 0
     */
    public void update(List<Cell> sources, double reach) {
        for (int i = 0; i < sources.size(); i++) {
            grid.checkedIndex(sources.get(i));
        }
        this.reach = Reach.checked("reach", reach);
        flood.clear();
        for (int i = 0; i < sources.size(); i++) {
            flood.addBody(grid.index(sources.get(i)));
        }
        flood.settleUpTo(reach);
    }

    /** Returns the walk in cells, or NaN where the last update didn't reach. */
    @Override
    public double get(int x, int y) {
        return grid.source().contains(x, y) ? at(grid.index(x, y)) : Double.NaN;
    }

    double at(int index) {
        long length = flood.lengthTo(index);
        return length == Flood.UNREACHED || Flood.toCells(length) > reach ? Double.NaN : Flood.toCells(length);
    }
}

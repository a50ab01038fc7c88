package dev.heathold.game;

import dev.heathold.grid.Cell;
import dev.heathold.grid.CellValues;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import java.util.List;

/**
 * A map to flee by: downhill leads away from some threats, and past one to a way out rather than into a corner. An
 * update costs what it reaches, and allocates nothing. Not safe for several threads.
 *
 * <p>A cell's value is the least, over all cells, of the walk to that cell less 1.2 times that cell's walk from the
 * nearest threat. So a place far from the threats is worth a detour.
 */
public final class FleeMap implements CellValues {
    private final FlatGrid grid;
    private final DistanceMap fromThreats;
    private final Frontier frontier;

    /** Starts with no value anywhere. */
    public FleeMap(LiveGrid level) {
        grid = level.world.flat();
        fromThreats = new DistanceMap(level);
        frontier = new Frontier(grid);
    }

    /**
     * Works it out again for the cells within a walk of {@code reach} of a threat, which may be infinite.
     *
     * @throws IllegalArgumentException if a threat is off the map, or the reach is below 0
     */
    public void update(List<Cell> threats, double reach) {
        fromThreats.update(threats, reach);
        Flood flood = fromThreats.flood;
        frontier.clear();
        for (int i = 0; i < flood.settledCount(); i++) {
            int index = flood.settledAt(i);
            if (!Double.isNaN(fromThreats.at(index))) {
                frontier.shorten(index, -flood.lengthTo(index) - flood.lengthTo(index) / 5);
            }
        }
        // Values mostly flow back toward the threats, so a pass in that order leaves little for the heap.
        for (int i = flood.settledCount() - 1; i >= 0; i--) {
            int index = flood.settledAt(i);
            if (frontier.lengthTo(index) != Flood.UNREACHED) {
                offerNeighbours(index, flood.lengthTo(index) >>> Flood.FRACTION_BITS);
            }
        }
        while (!frontier.isEmpty()) {
            long value = frontier.lowestKey();
            int index = frontier.pop();
            if (value == frontier.lengthTo(index)) {
                offerNeighbours(index, 0);
            }
        }
    }

    /** Lowers what it can next door. A cell in a band nearer the threats than the one given has its turn to come. */
    private void offerNeighbours(int index, long band) {
        for (int moves = grid.movesAt(index); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int next = index + grid.step(move);
            long offered = frontier.lengthTo(index) + Flood.moveLength(grid, index, move);
            if (frontier.lengthTo(next) != Flood.UNREACHED
                    && frontier.shorten(next, offered)
                    && fromThreats.flood.lengthTo(next) >>> Flood.FRACTION_BITS >= band) {
                frontier.push(next, offered);
            }
        }
    }

    /** Returns a value from 0 down, or NaN out of the threats' reach. Lower is safer. */
    @Override
    public double get(int x, int y) {
        long value = grid.source().contains(x, y) ? frontier.lengthTo(grid.index(x, y)) : Flood.UNREACHED;
        return value == Flood.UNREACHED ? Double.NaN : Flood.toCells(value);
    }
}

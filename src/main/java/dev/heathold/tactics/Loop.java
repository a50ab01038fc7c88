package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.loops.LoopFinder;
import java.util.List;
import java.util.function.Predicate;

/**
 * A closed way that a player can run round and round, with a horde strung out behind.
 *
 * @param cells in the order in which they are run, each a move from the one before, and the first from the last
 * @param crossings the row or column of ground across it at each of its cells, from side to side, the narrowest first
 */
public record Loop(List<Cell> cells, List<List<Cell>> crossings) {
    /** Copies the lists. */
    public Loop {
        cells = List.copyOf(cells);
        crossings = crossings.stream().map(List::copyOf).toList();
    }

    /** Returns those on the ground that players can walk to, the likeliest to be run first. No two are much alike. */
    public static List<Loop> in(Scenario room) {
        return in(room.grid().bounds(), room.playersGround()::contains);
    }

    /** As above, on any ground within an area. */
    public static List<Loop> in(Rect area, Predicate<Cell> isGround) {
        return LoopFinder.find(area, isGround);
    }

    /** Returns the cells across its narrowest place. */
    public List<Cell> tightest() {
        return crossings.get(0);
    }

    /** Returns how many cells wide that is. */
    public int width() {
        return tightest().size();
    }

    /** Returns the middle of that. */
    public Cell bottleneck() {
        return tightest().get(width() / 2);
    }
}

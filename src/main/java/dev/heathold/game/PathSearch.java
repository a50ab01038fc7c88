package dev.heathold.game;

import dev.heathold.grid.Cell;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import java.util.Collections;
import java.util.List;

/** A* between two cells, with a flood's exact lengths. */
final class PathSearch {
    // Costs stop adding up here, so that a length never overflows.
    private static final double DEAREST_CELL = 1e6;
    private static final long DEAREST_PATH = Flood.UNREACHED / 4;

    private final LiveGrid level;
    private final FlatGrid grid;
    private final Frontier frontier;

    /** The move by which each reached cell was entered. */
    private final byte[] enteredBy;

    PathSearch(LiveGrid level) {
        this.level = level;
        grid = level.world.flat();
        frontier = new Frontier(grid);
        enteredBy = new byte[grid.indexCount()];
    }

    boolean find(PathQuery query, double most, Cell from, Cell to, List<Cell> path) {
        int start = grid.checkedIndex(from);
        int goal = grid.checkedIndex(to);
        path.clear();
        boolean isShut = start != goal && (!grid.isWalkableAt(goal) || extraAt(query, to.x(), to.y()) < 0);
        if (isShut && !query.takesNearest) {
            return false;
        }
        frontier.clear();
        frontier.shorten(start, 0);
        frontier.push(start, shortest(from.x(), from.y(), to));
        int nearest = start;
        long gap = shortest(from.x(), from.y(), to);
        while (!frontier.isEmpty()
                && gap > (isShut ? Flood.ONE : 0)
                && (query.takesNearest || Flood.toCells(frontier.lowestKey()) <= most)) {
            long estimate = frontier.lowestKey();
            int index = frontier.pop();
            long left = shortest(grid.columnOf(index), grid.rowOf(index), to);
            // Otherwise a shorter way to it has had its turn.
            if (estimate == frontier.lengthTo(index) + left) {
                nearest = left < gap ? index : nearest;
                gap = Math.min(gap, left);
                expand(query, most, index, to);
            }
        }
        for (int index = gap == 0 || query.takesNearest ? nearest : start;
                index != start;
                index -= grid.step(enteredBy[index])) {
            path.add(level.cell(grid.columnOf(index), grid.rowOf(index)));
        }
        Collections.reverse(path);
        return gap == 0;
    }

    private void expand(PathQuery query, double most, int index, Cell to) {
        for (int moves = grid.movesOutOf(index); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int next = index + grid.step(move);
            long length = frontier.lengthTo(index)
                    + (grid.isWalkableAt(index) ? Flood.moveLength(grid, index, move) : Flood.ONE);
            if (length < frontier.lengthTo(next)) {
                int x = grid.columnOf(next);
                int y = grid.rowOf(next);
                long extra = extraAt(query, x, y);
                length = Math.max(length, Math.min(DEAREST_PATH, length + extra));
                if (extra >= 0 && Flood.toCells(length) <= most && frontier.shorten(next, length)) {
                    enteredBy[next] = (byte) move;
                    frontier.push(next, length + shortest(x, y, to));
                }
            }
        }
    }

    /** Returns what entering a cell costs beside the walk, or -1 if it can't be entered. */
    private long extraAt(PathQuery query, int x, int y) {
        double cost = query.cost == null ? 0 : query.cost.get(x, y);
        if (cost == Double.POSITIVE_INFINITY
                || (!query.occupied.isEmpty() && query.occupied.contains(level.cell(x, y)))) {
            return -1;
        }
        return cost > 0 ? (long) (Math.min(cost, DEAREST_CELL) * Flood.ONE) : 0;
    }

    private static long shortest(int x, int y, Cell to) {
        int across = Math.abs(x - to.x());
        int down = Math.abs(y - to.y());
        return Math.abs(across - down) * Flood.ONE + Math.min(across, down) * Flood.DIAGONAL;
    }
}

package dev.heathold.game;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import java.util.Collections;
import java.util.List;

/** A* between two cells, with a flood's exact lengths. */
final class PathSearch {
    private final LiveGrid level;
    private final FlatGrid grid;
    private final Frontier frontier;

    /** The move by which each reached cell was entered. */
    private final byte[] enteredBy;

    PathSearch(LiveGrid level) {
        this.level = level;
        grid = FlatGrid.of(level);
        frontier = new Frontier(grid);
        enteredBy = new byte[grid.indexCount()];
    }

    boolean find(Cell from, Cell to, double longest, List<Cell> path) {
        int start = grid.checkedIndex(from);
        int goal = grid.checkedIndex(to);
        path.clear();
        if (start != goal && !grid.isWalkableAt(goal)) {
            return false;
        }
        frontier.clear();
        frontier.shorten(start, 0);
        frontier.push(start, shortest(from.x(), from.y(), to));
        while (!frontier.isEmpty() && Flood.toCells(frontier.lowestKey()) <= longest) {
            long estimate = frontier.lowestKey();
            int index = frontier.pop();
            if (index == goal) {
                for (; index != start; index -= grid.step(enteredBy[index])) {
                    path.add(level.cell(grid.columnOf(index), grid.rowOf(index)));
                }
                Collections.reverse(path);
                return true;
            }
            expand(index, estimate, to);
        }
        return false;
    }

    private void expand(int index, long estimate, Cell to) {
        int x = grid.columnOf(index);
        int y = grid.rowOf(index);
        long walked = frontier.lengthTo(index);
        if (estimate > walked + shortest(x, y, to)) {
            // A shorter way to it has had its turn.
            return;
        }
        for (int moves = grid.movesOutOf(index); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            int next = index + grid.step(move);
            long length = walked + (grid.isWalkableAt(index) ? Flood.moveLength(grid, index, move) : Flood.ONE);
            if (frontier.shorten(next, length)) {
                Direction way = FlatGrid.direction(move);
                enteredBy[next] = (byte) move;
                frontier.push(next, length + shortest(x + way.dx(), y + way.dy(), to));
            }
        }
    }

    private static long shortest(int x, int y, Cell to) {
        int across = Math.abs(x - to.x());
        int down = Math.abs(y - to.y());
        return Math.abs(across - down) * Flood.ONE + Math.min(across, down) * Flood.DIAGONAL;
    }
}

package dev.heathold.grid.world;

import dev.heathold.grid.Cell;
import dev.heathold.grid.CellValues;
import dev.heathold.grid.Direction;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import org.jspecify.annotations.Nullable;

/** Picks the next step among some moves, which are given as bits. Ties go by {@link Direction}'s order. */
public final class Steps {
    public static final int NONE = -1;

    private Steps() {}

    /** Returns, of the moves that shorten a settled cell's walk to a flood's sources, the one with the least cost plus distance. */
    public static int downhill(Flood flood, int index, int moves) {
        int shortest = moves & flood.movesBack(index);
        if (shortest != 0) {
            return Integer.numberOfTrailingZeros(shortest);
        }
        return leastCostly(flood, index, moves);
    }

    /** As {@link #downhill}, for moves of which none starts a shortest walk. */
    public static int leastCostly(Flood flood, int index, int moves) {
        FlatGrid grid = flood.grid();
        int best = NONE;
        long here = flood.lengthTo(index);
        long least = Long.MAX_VALUE;
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            long there = flood.lengthTo(index + grid.step(move));
            if (there < here && there + Flood.moveLength(grid, index, move) < least) {
                least = there + Flood.moveLength(grid, index, move);
                best = move;
            }
        }
        return best;
    }

    /** Returns the cell after a settled one on its shortest walk to a flood's sources, or 0 at a source. */
    public static int next(Flood flood, int index) {
        int move = downhill(flood, index, flood.grid().movesAt(index));
        return move == NONE ? 0 : index + flood.grid().step(move);
    }

    /** Returns the move to the highest value, or with a sign of -1 the lowest, if that beats the cell's own. */
    public static @Nullable Direction steepest(FlatGrid grid, Cell from, int moves, CellValues values, int sign) {
        Direction best = null;
        double most = grid.isWalkable(from) ? sign * values.get(from.x(), from.y()) : Double.NEGATIVE_INFINITY;
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            Direction way = FlatGrid.direction(Integer.numberOfTrailingZeros(rest));
            double value = sign * values.get(from.x() + way.dx(), from.y() + way.dy());
            if (value > most) {
                most = value;
                best = way;
            }
        }
        return best;
    }
}

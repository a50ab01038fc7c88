package dev.heathold.grid;

import org.jspecify.annotations.Nullable;

/** The choice of a step up or down some values. */
@Internal
public final class Slope {
    private Slope() {}

    /**
     * Returns which of some moves gains most, the first of equals, or null if none gains. Any step with a value gains
     * on a cell that isn't walkable.
     *
     * @param sign 1 for uphill, -1 for downhill
     */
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

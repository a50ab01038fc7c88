package dev.heathold.game;

import dev.heathold.grid.Cell;
import dev.heathold.grid.CellValues;
import dev.heathold.grid.kernel.Reach;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What makes a good path: what it costs beside its length, what it may not enter, and how near will do. It is immutable. */
public final class PathQuery {
    /** A shortest walk, all the way. */
    public static final PathQuery SHORTEST = new PathQuery(null, List.of(), Double.POSITIVE_INFINITY, false);

    final @Nullable CellValues cost;
    final Collection<Cell> occupied;
    final double most;
    final boolean takesNearest;

    private PathQuery(@Nullable CellValues cost, Collection<Cell> occupied, double most, boolean takesNearest) {
        this.cost = cost;
        this.occupied = occupied;
        this.most = most;
        this.takesNearest = takesNearest;
    }

    /**
     * Returns a copy in which entering a cell costs so many cells of walk more, as in {@code costing(danger.times(10))}. The
     * values are read at each search. NaN and what is below 0 cost nothing, and infinity can't be entered.
     */
    public PathQuery costing(CellValues extra) {
        return new PathQuery(extra, occupied, most, takesNearest);
    }

    /** Returns a copy that enters none of these cells, not even as its end. A {@link Crowd} is read as it is at each search. */
    public PathQuery avoiding(Collection<Cell> cells) {
        return new PathQuery(cost, cells, most, takesNearest);
    }

    /** Returns a copy that gives up on paths whose walk and cost add up to more. */
    public PathQuery within(double cells) {
        return new PathQuery(cost, occupied, Reach.checked("the longest walk", cells), takesNearest);
    }

    /** Returns a copy that, where no path leads to the goal, gives one to the cell that is nearest to it. */
    public PathQuery orNearest() {
        return new PathQuery(cost, occupied, most, true);
    }
}

package dev.heathold.game;

import dev.heathold.grid.Cell;
import dev.heathold.grid.CellValues;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Reach;
import dev.heathold.grid.world.Steps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Answers a game's questions about a map as it is now. A call costs what it searches, however large the map is, and
 * allocates nothing once the buffers have grown. One serves any number of bodies, on one thread.
 *
 * <p>A body that a door has closed on may step out to an open side. A cell off the map has no move and no view, and is
 * refused by a path or a query with an {@link IllegalArgumentException}.
 */
public final class Navigator {
    private final LiveGrid level;
    private final FlatGrid grid;

    private final Searches<PathSearch> paths;
    private final Searches<PositionSearch> positions;

    /** Every claim that it has made and that hasn't been closed. */
    private final List<Claim> claims = new ArrayList<>();

    /** Makes one that follows this map's edits. */
    public Navigator(LiveGrid level) {
        this.level = level;
        grid = level.world.flat();
        paths = new Searches<>(() -> new PathSearch(level));
        positions = new Searches<>(() -> new PositionSearch(level, claims));
    }

    /** Returns the legal moves from a cell, in {@link Direction}'s order. */
    public List<Direction> moves(Cell from) {
        return FlatGrid.directions(movesFrom(from));
    }

    /**
     * Returns the legal move to the highest neighbour that isn't occupied, or null if none is higher than here.
     *
     * @param occupied a {@link Crowd}, a set or an empty list
     */
    public @Nullable Direction uphill(CellValues values, Cell from, Collection<Cell> occupied) {
        return Steps.steepest(grid, from, freeMoves(from, occupied), values, 1);
    }

    /** As {@link #uphill}, to the lowest neighbour. */
    public @Nullable Direction downhill(CellValues values, Cell from, Collection<Cell> occupied) {
        return Steps.steepest(grid, from, freeMoves(from, occupied), values, -1);
    }

    private int movesFrom(Cell from) {
        return grid.contains(from) ? grid.movesOutOf(grid.index(from)) : 0;
    }

    private int freeMoves(Cell from, Collection<Cell> occupied) {
        int free = movesFrom(from);
        for (int rest = free; rest != 0; rest &= rest - 1) {
            Direction way = FlatGrid.direction(Integer.numberOfTrailingZeros(rest));
            if (occupied.contains(level.cell(from.x() + way.dx(), from.y() + way.dy()))) {
                free &= ~Integer.lowestOneBit(rest);
            }
        }
        return free;
    }

    /**
     * Finds a shortest walk, and returns whether there is one. To learn that there is none takes a search of all that
     * can be reached.
     *
     * @param path is emptied, and gets each cell after {@code from}, as far as {@code to}
     */
    public boolean findPath(Cell from, Cell to, List<Cell> path) {
        return findPath(from, to, Double.POSITIVE_INFINITY, path);
    }

    /** As above, giving up on walks of more than {@code longest} cells. */
    public boolean findPath(Cell from, Cell to, double longest, List<Cell> path) {
        return find(PathQuery.SHORTEST, Reach.checked("the longest walk", longest), from, to, path);
    }

    /** As above, for the cheapest path by a query. If there is none it returns false, even where the path leads near. */
    public boolean findPath(PathQuery query, Cell from, Cell to, List<Cell> path) {
        return find(query, query.most, from, to, path);
    }

    private boolean find(PathQuery query, double most, Cell from, Cell to, List<Cell> path) {
        PathSearch search = paths.borrow();
        try {
            return search.find(query, most, from, to, path);
        } finally {
            paths.giveBack();
        }
    }

    /** Returns whether two cells see each other, by the rule of {@link dev.heathold.grid.Sight}. */
    public boolean sees(Cell from, Cell to) {
        return grid.sees(from, to);
    }

    /**
     * Lists the cells that one sees within a straight range, itself included. A wall is never seen.
     *
     * @param view is emptied, and gets them in reading order
     */
    public void findCellsInView(Cell from, double range, List<Cell> view) {
        int radius = (int) Math.min(Reach.checked("range", range), Grid.MAX_SIDE);
        view.clear();
        if (!grid.contains(from)) {
            return;
        }
        for (int y = Math.max(0, from.y() - radius); y <= Math.min(grid.height() - 1, from.y() + radius); y++) {
            for (int x = Math.max(0, from.x() - radius); x <= Math.min(grid.width() - 1, from.x() + radius); x++) {
                int dx = x - from.x();
                int dy = y - from.y();
                if (dx * dx + dy * dy <= range * range && grid.sees(grid.index(from), dx, dy)) {
                    view.add(level.cell(x, y));
                }
            }
        }
    }

    /**
     * Returns the best cells for someone to go to, best first; none if the query's filters leave none. Of equals, the
     * nearer wins, and then the first in reading order. The list and its spots are reused by the next query, so
     * {@link Spot#copy copy} one to keep it. Cells that are {@link #newClaim claimed} are left out.
     *
     * @param from where the asker stands, which is a candidate too
     * @param threats any number, on any cells. No walk leads through one
     * @param friends any number. Their cells are taken, and one on {@code from} is the asker
     * @param count the most spots to return
     */
    public List<Spot> findSpots(PositionQuery query, Cell from, List<Cell> threats, List<Cell> friends, int count) {
        if (count < 1) {
            throw new IllegalArgumentException("Ask for at least 1 spot, not " + count + ".");
        }
        PositionSearch search = positions.borrow();
        try {
            return search.find(query, from, threats, friends, count);
        } finally {
            positions.giveBack();
        }
    }

    /** Returns a claim for one team-mate to keep its spot in. No two of one navigator's claims hold the same cell. */
    public Claim newClaim() {
        claims.add(new Claim(claims));
        return claims.get(claims.size() - 1);
    }

    /**
     * As {@link #findSpots}, for the one spot that someone should make for, which its claim then holds. That stays the same
     * cell until another is {@link PositionQuery#keepingWithin clearly better}.
     *
     * @return the claim's own spot, which no other query changes; or null if the filters leave no cell
     */
    public @Nullable Spot claimSpot(
            PositionQuery query, Cell from, List<Cell> threats, List<Cell> friends, Claim claim) {
        if (!claims.contains(claim)) {
            throw new IllegalArgumentException("That claim is closed, or is another navigator's.");
        }
        PositionSearch search = positions.borrow();
        try {
            search.claim(query, from, threats, friends, claim);
            return claim.spot();
        } finally {
            positions.giveBack();
        }
    }
}

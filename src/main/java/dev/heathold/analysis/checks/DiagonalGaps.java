package dev.heathold.analysis.checks;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.work.Scheduler;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Finds floor cells that touch only at a corner, where that may have been meant as a way through. Most such corners
 * are harmless: the steps of a slanting wall, or two obstacles that a short walk goes round.
 */
final class DiagonalGaps {
    /** With a longer walk round than this, in cells, a gap would be a short cut. */
    private static final int SHORT_WALK = 16;

    record Gap(Cell upper, Cell lower) {}

    private DiagonalGaps() {}

    /** Returns those with a side that zombies come to, in reading order. */
    static List<Gap> in(FlatGrid grid, Predicate<Cell> isReached) {
        List<Gap> gaps = new ArrayList<>();
        Flood flood = new Flood(grid);
        for (int y = 0; y + 1 < grid.height(); y++) {
            Scheduler.stopIfCancelled();
            for (int x = 0; x + 1 < grid.width(); x++) {
                int slant = slantAt(grid, x, y);
                // A slanting wall goes on across the way, so the next corner along it is such a gap too.
                if (slant != 0
                        && slantAt(grid, x + slant, y - 1) != slant
                        && slantAt(grid, x - slant, y + 1) != slant) {
                    Cell upper = new Cell(slant > 0 ? x : x + 1, y);
                    Cell lower = upper.plus(slant, 1);
                    if ((isReached.test(upper) || isReached.test(lower))
                            && flood.startFrom(List.of(upper)).reach(grid.index(lower), SHORT_WALK)
                                    > SHORT_WALK * Flood.ONE) {
                        gaps.add(new Gap(upper, lower));
                    }
                }
            }
        }
        return gaps;
    }

    /** Of the 2 × 2 block with this top left cell: 1 if only its falling diagonal is floor, -1 if only its rising one, else 0. */
    private static int slantAt(FlatGrid grid, int x, int y) {
        if (x < 0 || y < 0 || x + 1 >= grid.width() || y + 1 >= grid.height()) {
            return 0;
        }
        int index = grid.index(x, y);
        boolean topLeft = grid.isWalkableAt(index);
        boolean topRight = grid.isWalkableAt(index + 1);
        return topLeft == topRight
                        || topLeft != grid.isWalkableAt(index + grid.stride() + 1)
                        || topRight != grid.isWalkableAt(index + grid.stride())
                ? 0
                : topLeft ? 1 : -1;
    }
}

package dev.heathold.tactics;

import dev.heathold.grid.Direction;
import dev.heathold.grid.FlatGrid;

/** How wide the gap is that each move passes through, in half-lanes. A floor cell is a lane, and passes one zombie at a time. */
final class Gaps {
    /** A gap this wide holds nobody up. */
    static final int WIDE = 32;

    /** For each cell, the gap of a move south from it, and then of a move east. */
    private final byte[] halfLanes;

    private final int[] firstCrossing = new int[8];
    private final int[] secondCrossing = new int[8];

    Gaps(FlatGrid grid) {
        halfLanes = new byte[2 * grid.indexCount()];
        measure(grid, 0, grid.stride(), 1);
        measure(grid, 1, 1, grid.stride());
        for (int move = 0; move < 8; move++) {
            Direction way = FlatGrid.direction(move);
            int upOrDown = way.dy() < 0 ? -2 * grid.stride() : 0;
            int sideways = way.dx() < 0 ? -1 : 1;
            firstCrossing[move] = way.dy() != 0 ? upOrDown : sideways;
            secondCrossing[move] = way.dx() != 0 ? sideways : upOrDown;
        }
    }

    /** Adds up each unbroken row of moves that run side by side, and then gives each of them the total. */
    private void measure(FlatGrid grid, int axis, int ahead, int aside) {
        int end = grid.indexCount() - grid.stride();
        for (int index = grid.stride(); index < end; index++) {
            if (grid.isWalkableAt(index) && grid.isWalkableAt(index + ahead)) {
                boolean isSlow = grid.costAt(index) + grid.costAt(index + ahead) > 2
                        || grid.isBarredAt(index)
                        || grid.isBarredAt(index + ahead);
                halfLanes[2 * index + axis] =
                        (byte) Math.min(WIDE, halfLanes[2 * (index - aside) + axis] + (isSlow ? 1 : 2));
            }
        }
        for (int index = end - 1; index >= grid.stride(); index--) {
            if (halfLanes[2 * index + axis] > 0) {
                halfLanes[2 * index + axis] =
                        (byte) Math.max(halfLanes[2 * index + axis], halfLanes[2 * (index + aside) + axis]);
            }
        }
    }

    /** Returns the gap of a legal move, from 1 to {@link #WIDE}. A diagonal one passes two, and has the narrower. */
    int across(int index, int move) {
        return Math.min(halfLanes[2 * index + firstCrossing[move]], halfLanes[2 * index + secondCrossing[move]]);
    }
}

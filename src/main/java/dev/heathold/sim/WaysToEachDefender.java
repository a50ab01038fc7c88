package dev.heathold.sim;

import dev.heathold.grid.Flood;
import dev.heathold.grid.IntList;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * The quickest way to a team that is always on the move. One flood from all its members would have to be made anew in
 * each tick, while the flood from each cell that they tread can be kept. The moves are {@link WaysToDefenders}'s exactly.
 */
final class WaysToEachDefender {
    /** On a larger map, or with a larger team, the kept floods would cost more than they save. */
    private static final int MAX_CELLS = 4096;

    private static final int MAX_TEAM = 8;

    private final Battlefield field;
    private final FloodCache floods;
    private final BooleanSupplier teamMoves;
    /** By move, the walk from the cell that it leads to. */
    private final long[] walks = new long[8];

    WaysToEachDefender(Battlefield field, FloodCache floods, BooleanSupplier teamMoves) {
        this.field = field;
        this.floods = floods;
        this.teamMoves = teamMoves;
    }

    boolean isQuicker() {
        return teamMoves.getAsBoolean()
                && !field.terrain.hasBarriers()
                && field.grid.indexCount() <= MAX_CELLS
                && field.defenders.size() <= MAX_TEAM
                && floods.capacity() >= Math.min(1024, field.grid.indexCount());
    }

    /** Returns the best of some moves, by another rule if no way leads from the cell. */
    int best(int index, int moves, ChaseRule withNoWay) {
        IntList hunted = field.hunted();
        long here = Flood.UNREACHED;
        Arrays.fill(walks, Flood.UNREACHED);
        for (int place = 0; place < hunted.size(); place++) {
            // Asking for the next flood may recycle this one, so it is read at once.
            Flood flood = floods.from(hunted.get(place));
            here = Math.min(here, flood.reach(index));
            for (int rest = moves; rest != 0; rest &= rest - 1) {
                int move = Integer.numberOfTrailingZeros(rest);
                walks[move] = Math.min(walks[move], flood.lengthTo(index + field.grid.step(move)));
            }
        }
        if (here == Flood.UNREACHED) {
            return withNoWay.best(index, moves);
        }
        int best = Actor.NO_MOVE;
        long least = Long.MAX_VALUE;
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            long there = walks[move];
            if (there < here && there + Flood.moveLength(field.grid, index, move) < least) {
                least = there + Flood.moveLength(field.grid, index, move);
                best = move;
            }
        }
        return best;
    }
}

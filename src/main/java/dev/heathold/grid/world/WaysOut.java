package dev.heathold.grid.world;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import java.util.function.IntToDoubleFunction;

/** Measures the ground that a defender could still get to ahead of the zombies. A dead end has none. */
public final class WaysOut {
    private static final int HORIZON = 7;

    /** This many cells are as good as any more. */
    private static final int PLENTY = 60;

    /** A retreating defender is about as fast as the zombies behind it, and must stay out of their reach. */
    private static final double ZOMBIE_CELLS_PER_STEP = 0.8;

    private static final double BITE_REACH = 1;

    private final FlatGrid grid;
    private final IntToDoubleFunction leadAt;
    private final boolean[] found;
    private final IntList cells = new IntList();

    /** Takes the map as defenders walk it, and the nearest zombie's walk to each of its cells. */
    public WaysOut(FlatGrid grid, IntToDoubleFunction leadAt) {
        this.grid = grid;
        this.leadAt = leadAt;
        found = new boolean[grid.indexCount()];
        cells.reserve(2 * PLENTY);
    }

    /** Returns 0 for a cell with no way out, up to 1 for one with plenty. */
    public double from(int start) {
        found[start] = true;
        cells.add(start);
        int slot = 0;
        for (int steps = 1; steps <= HORIZON && cells.size() <= PLENTY; steps++) {
            for (int end = cells.size(); slot < end && cells.size() <= PLENTY; slot++) {
                int index = cells.get(slot);
                for (int moves = grid.movesAt(index); moves != 0; moves &= moves - 1) {
                    int next = index + grid.step(Integer.numberOfTrailingZeros(moves));
                    if (!found[next] && leadAt.applyAsDouble(next) > steps * ZOMBIE_CELLS_PER_STEP + BITE_REACH) {
                        found[next] = true;
                        cells.add(next);
                    }
                }
            }
        }
        int count = cells.size() - 1;
        for (int member = 0; member <= count; member++) {
            found[cells.get(member)] = false;
        }
        cells.clear();
        return Math.sqrt((double) Math.min(count, PLENTY) / PLENTY);
    }
}

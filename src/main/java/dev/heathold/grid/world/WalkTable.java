package dev.heathold.grid.world;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.work.Memory;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The walks between all cells of a small map that never changes. A goal's are worked out when first asked for, and then
 * only read, so any number of sieges may share them, on any threads.
 */
public final class WalkTable {
    private static final long MOST_BYTES = Memory.share(8, 96);

    private final FlatGrid grid;
    private final AtomicReferenceArray<@Nullable Flood> byGoal;

    public WalkTable(FlatGrid grid) {
        this.grid = grid;
        byGoal = new AtomicReferenceArray<>(grid.indexCount());
    }

    /** Returns whether a map is small enough for one. */
    public static boolean fits(FlatGrid grid) {
        return (long) Long.BYTES * grid.indexCount() * grid.indexCount() <= MOST_BYTES;
    }

    /** Returns the finished flood from a walkable cell. */
    public Flood toward(int goal) {
        Flood flood = byGoal.getAcquire(goal);
        return flood != null ? flood : flooded(goal);
    }

    /** Two threads may both work one out, which gives the same lengths. */
    private Flood flooded(int goal) {
        Flood flood = new Flood(grid);
        flood.addSource(goal);
        byGoal.setRelease(goal, flood.finishUnlisted());
        return flood;
    }
}

package dev.heathold.sim.field;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What zombies' attacks leave on the ground. Where pools overlap, only the worst counts. */
public final class Pools {
    /**
     * One attack's pool.
     *
     * @param cells their indices
     * @param entrance where the zombie that left it came in
     */
    public record Pool(int centre, LiveKind kind, BitSet cells, int lastTick, int entrance) {
        public int damage() {
            return kind.damage;
        }
    }

    private final List<Pool> pools = new ArrayList<>();
    private final FlatGrid grid;
    private @Nullable Flood flood;

    Pools(FlatGrid grid) {
        this.grid = grid;
    }

    public boolean isEmpty() {
        return pools.isEmpty();
    }

    void clear() {
        pools.clear();
    }

    public void copyFrom(Pools other) {
        pools.clear();
        pools.addAll(other.pools);
    }

    /** Leaves a zombie's pool round a cell, in place of any that its kind left there before, and returns it. */
    public Pool spill(LiveZombie zombie, int centre, int tick) {
        if (flood == null) {
            flood = new Flood(grid);
        }
        LiveKind kind = zombie.kind;
        BitSet cells = new BitSet();
        cells.set(centre);
        if (grid.isWalkableAt(centre)) {
            flood.clear();
            flood.addSource(centre, 0);
            flood.settleUpTo(kind.pool);
            for (int i = 0; i < flood.settledCount(); i++) {
                int index = flood.settledAt(i);
                cells.set(index, Flood.toCells(flood.lengthTo(index)) <= kind.pool);
            }
        }
        pools.removeIf(old -> old.centre == centre && old.kind.number == kind.number);
        pools.add(new Pool(centre, kind, cells, tick + kind.poolTicks, zombie.entrance));
        return pools.get(pools.size() - 1);
    }

    /** Takes away those whose last tick this is. */
    public void dryUp(int tick) {
        pools.removeIf(pool -> pool.lastTick <= tick);
    }

    public @Nullable Pool worstAt(int index) {
        Pool worst = null;
        for (int i = 0; i < pools.size(); i++) {
            Pool pool = pools.get(i);
            if (pool.cells.get(index) && (worst == null || pool.damage() > worst.damage())) {
                worst = pool;
            }
        }
        return worst;
    }

    /** Returns the cells that they cover, in reading order. */
    public List<Cell> cells() {
        return pools.isEmpty()
                ? List.of()
                : pools.stream()
                        .flatMapToInt(pool -> pool.cells.stream())
                        .sorted()
                        .distinct()
                        .mapToObj(grid::cellAt)
                        .toList();
    }
}

package dev.heathold.sim;

import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.grid.Memory;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Walks to the cells that were last asked about, each flooded only as far as it has been needed. */
final class FloodCache {
    private static final int MAX_REMEMBERED = 1024;
    private static final int RECENT = 2048;
    private static final long REMEMBERED_BYTES = Memory.share(8, 64);

    private static final class Remembered {
        final Flood flood;
        int goal;
        long revision;

        Remembered(FlatGrid grid) {
            flood = new Flood(grid);
        }
    }

    private final Supplier<FlatGrid> ground;
    private final LongSupplier revision;

    /** By goal, the least recently used first. */
    private final Map<Integer, Remembered> floods = new LinkedHashMap<>(16, 0.75f, true);

    /** A tactic asks about a few goals thousands of times, and this spares most of those the map. */
    private final @Nullable Remembered[] recent = new Remembered[RECENT];

    private long capacity;

    /** The revision must change whenever the ways on the ground do. */
    FloodCache(Supplier<FlatGrid> ground, LongSupplier revision) {
        this.ground = ground;
        this.revision = revision;
    }

    /** Returns the walk in a flood's units. */
    long length(int from, int goal) {
        FlatGrid grid = ground.get();
        return grid.isWalkableAt(goal) && grid.isWalkableAt(from) ? from(goal).reach(from) : Flood.UNREACHED;
    }

    Flood from(int goal) {
        Remembered known = recent[goal & (RECENT - 1)];
        if (known == null || known.goal != goal) {
            known = floods.get(goal);
            known = known != null ? known : makeRoomFor(goal);
            recent[goal & (RECENT - 1)] = known;
        }
        if (known.revision != revision.getAsLong()) {
            known.revision = revision.getAsLong();
            known.flood.clear();
            known.flood.addSource(goal);
        }
        return known.flood;
    }

    /** Returns how many floods it keeps. */
    long capacity() {
        if (capacity == 0) {
            capacity = Math.max(2, Math.min(MAX_REMEMBERED, REMEMBERED_BYTES / Flood.bytesFor(ground.get())));
        }
        return capacity;
    }

    private Remembered makeRoomFor(int goal) {
        Remembered spare = floods.size() < capacity()
                ? new Remembered(ground.get())
                : Objects.requireNonNull(
                        floods.remove(floods.keySet().iterator().next()));
        spare.goal = goal;
        spare.revision = -1;
        floods.put(goal, spare);
        return spare;
    }
}

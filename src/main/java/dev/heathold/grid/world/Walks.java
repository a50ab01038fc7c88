package dev.heathold.grid.world;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.work.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Shortest walks to the goals that were last asked about. Each goal has a flood, which goes only as far as it has been
 * needed, and starts again once the map has changed.
 */
public final class Walks {
    /** A tactic asks about hundreds of single cells. */
    public static final int FOR_CELLS = 1024;

    /** A team of four passes through fifteen formations as it falls, and every run of a batch meets the same ones. */
    public static final int FOR_TEAMS = 24;

    /** A game's team, its neighbouring cells and its refuges. */
    public static final int FOR_A_GAME = 96;

    private static final long MOST_BYTES = Memory.share(16, 32);

    private static final class Kept {
        final IntList goals = new IntList();
        final Flood flood;
        long key;
        long revision;
        boolean isStarted;
        boolean wasUsed;

        /** The next in its bucket. */
        @Nullable
        Kept next;

        Kept(FlatGrid grid) {
            flood = new Flood(grid);
        }
    }

    private final FlatGrid grid;
    private final LongSupplier revision;
    private final int capacity;
    private final boolean isForTeams;

    private final List<Kept> floods = new ArrayList<>();

    /** The floods by their keys. A map of the library's would box each key, and a game's frame allocates nothing. */
    private final @Nullable Kept[] buckets;

    /** Where the clock's hand is, among the floods. */
    private int hand;

    /** The revision must change whenever the ways on the grid do. */
    public Walks(FlatGrid grid, LongSupplier revision, int most) {
        this.grid = grid;
        this.revision = revision;
        capacity = capacityOn(grid, most);
        isForTeams = most == FOR_TEAMS;
        buckets = new Kept[4 * Integer.highestOneBit(capacity)];
    }

    /** Returns how many floods of a map may be kept. */
    public static int capacityOn(FlatGrid grid, int most) {
        return (int) Math.max(1, Math.min(most, MOST_BYTES * (most == FOR_TEAMS ? 1 : 2) / Flood.bytesFor(grid)));
    }

    /** Makes every flood now, with room to reach the whole map. */
    Walks reserved() {
        while (floods.size() < capacity) {
            floods.add(new Kept(grid));
            floods.get(floods.size() - 1).flood.reserve();
        }
        return this;
    }

    /** Returns the flood from a cell. It holds until another is asked for. */
    public Flood toward(int goal) {
        long now = revision.getAsLong();
        Kept kept = find(goal, now);
        if (!kept.isStarted || kept.revision != now) {
            restart(kept).addSource(goal);
        }
        return kept.flood;
    }

    /** Likewise, from several cells at once. */
    public Flood toward(IntList goals) {
        long hash = -1;
        for (int index = 0; index < goals.size(); index++) {
            hash = hash * 1_000_003 - goals.get(index);
        }
        Kept kept = find(hash, revision.getAsLong());
        if (!kept.isStarted || kept.revision != revision.getAsLong() || !kept.goals.hasSameItems(goals)) {
            restart(kept);
            for (int index = 0; index < goals.size(); index++) {
                kept.goals.add(goals.get(index));
                kept.flood.addSource(goals.get(index));
            }
        }
        return kept.flood;
    }

    private Flood restart(Kept kept) {
        kept.revision = revision.getAsLong();
        kept.isStarted = true;
        kept.goals.clear();
        kept.flood.clear();
        return kept.flood;
    }

    private Kept find(long goals, long now) {
        // A team's few floods are for the map that runs start on, and for the present one. A cell's are for any that
        // may come back.
        long key = isForTeams ? 2 * goals + (now == 0 ? 0 : 1) : goals + (now << 25);
        Kept kept = buckets[bucketOf(key)];
        while (kept != null && kept.key != key) {
            kept = kept.next;
        }
        if (kept == null) {
            kept = spare();
            kept.key = key;
            kept.isStarted = false;
            kept.next = buckets[bucketOf(key)];
            buckets[bucketOf(key)] = kept;
        }
        kept.wasUsed = true;
        return kept;
    }

    private int bucketOf(long key) {
        return (int) ((key * 0x9E3779B97F4A7C15L) >>> 40) & (buckets.length - 1);
    }

    /** Returns a new one, or else by the clock algorithm one that hasn't been used of late, out of its bucket. */
    private Kept spare() {
        if (floods.size() < capacity) {
            floods.add(new Kept(grid));
            return floods.get(floods.size() - 1);
        }
        Kept spare;
        do {
            floods.get(hand).wasUsed = false;
            hand = (hand + 1) % capacity;
            spare = floods.get(hand);
        } while (spare.wasUsed);
        int bucket = bucketOf(spare.key);
        for (Kept before = null, kept = buckets[bucket]; kept != null; before = kept, kept = kept.next) {
            if (kept.equals(spare) && before == null) {
                buckets[bucket] = spare.next;
            } else if (kept.equals(spare) && before != null) {
                before.next = spare.next;
            }
        }
        return spare;
    }
}

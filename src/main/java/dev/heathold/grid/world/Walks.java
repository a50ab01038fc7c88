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
    private static final int CELLS = 1024;

    /** A team of four passes through fifteen formations as it falls, and every run of a batch meets the same ones. */
    private static final int TEAMS = 24;

    /** A game's team, its neighbouring cells and its refuges. */
    private static final int CELLS_OF_A_GAME = 96;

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

    private final List<Kept> floods = new ArrayList<>();

    /** The floods by their keys. A map of the library's would box each key, and a game's frame allocates nothing. */
    private final @Nullable Kept[] buckets;

    /** Where the clock's hand is, among the floods. */
    private int hand;

    /** The revision must change whenever the ways on the grid do. */
    private Walks(FlatGrid grid, LongSupplier revision, int capacity) {
        this.grid = grid;
        this.revision = revision;
        this.capacity = capacity;
        buckets = new Kept[4 * Integer.highestOneBit(capacity)];
    }

    public static Walks toTeams(FlatGrid grid, LongSupplier revision) {
        return new Walks(grid, revision, teamsKeptOn(grid));
    }

    static Walks toCells(FlatGrid grid, LongSupplier revision) {
        return new Walks(grid, revision, fitting(grid, CELLS, 2 * MOST_BYTES));
    }

    /** Makes every flood now, with room to reach the whole map, so that a frame allocates nothing. */
    static Walks forAGame(FlatGrid grid, LongSupplier revision) {
        Walks walks = new Walks(grid, revision, fitting(grid, CELLS_OF_A_GAME, 2 * MOST_BYTES));
        while (walks.floods.size() < walks.capacity) {
            walks.spare().flood.reserve();
        }
        return walks;
    }

    public static int teamsKeptOn(FlatGrid grid) {
        return fitting(grid, TEAMS, MOST_BYTES);
    }

    private static int fitting(FlatGrid grid, int floods, long bytes) {
        return (int) Math.max(1, Math.min(floods, bytes / Flood.bytesFor(grid)));
    }

    /** Returns the flood from a cell. It holds until another is asked for. */
    public Flood toward(int goal) {
        long now = revision.getAsLong();
        // A cell's flood is kept for any map that may come back.
        Kept kept = find(goal + (now << 25));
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
        // A team has one flood for the map that runs start on, and one for the present map.
        Kept kept = find(2 * hash + (revision.getAsLong() == 0 ? 0 : 1));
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

    private Kept find(long key) {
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

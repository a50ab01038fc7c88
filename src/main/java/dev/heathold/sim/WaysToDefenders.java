package dev.heathold.sim;

import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.grid.IntList;
import dev.heathold.grid.Memory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The walk from every cell to the nearest defender, on one view of the terrain. */
final class WaysToDefenders {
    /** A team of four passes through fifteen formations as it falls, and every run of a batch meets the same ones. */
    private static final int MAX_REMEMBERED = 16;

    private static final long REMEMBERED_BYTES = Memory.share(16, 32);

    private static final class Remembered {
        final IntList sources = new IntList();
        final Flood flood;
        long revision;

        Remembered(FlatGrid grid) {
            flood = new Flood(grid);
        }
    }

    final FlatGrid grid;
    private final Battlefield field;
    private final int capacity;

    /** The most recently used is last. */
    private final List<Remembered> floods = new ArrayList<>();

    private @Nullable Flood current;
    private long formation = -1;
    private long revision;

    WaysToDefenders(Battlefield field, FlatGrid grid) {
        this.field = field;
        this.grid = grid;
        capacity = capacityOn(grid);
    }

    static int capacityOn(FlatGrid grid) {
        return (int) Math.max(1, Math.min(MAX_REMEMBERED, REMEMBERED_BYTES / Flood.bytesFor(grid)));
    }

    /** Returns, of the moves that shorten a settled cell's walk, the one with the least cost plus distance. */
    static int downhill(FlatGrid grid, Flood flood, int index, int moves) {
        int shortest = moves & flood.movesBack(index);
        if (shortest != 0) {
            return Integer.numberOfTrailingZeros(shortest);
        }
        int best = Actor.NO_MOVE;
        long here = flood.lengthTo(index);
        long least = Long.MAX_VALUE;
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            long there = flood.lengthTo(index + grid.step(move));
            if (there < here && there + Flood.moveLength(grid, index, move) < least) {
                least = there + Flood.moveLength(grid, index, move);
                best = move;
            }
        }
        return best;
    }

    boolean leadFrom(int index) {
        return flood().reach(index) != Flood.UNREACHED;
    }

    Flood flood() {
        long wanted = grid.hasTolls() ? field.terrain.tollRevision : field.terrain.revision;
        if (current == null || formation != field.formation || revision != wanted) {
            formation = field.formation;
            revision = wanted;
            Remembered found = take(field.hunted());
            floods.add(found);
            current = found.flood;
        }
        return current;
    }

    private Remembered take(IntList sources) {
        int spent = -1;
        for (int place = 0; place < floods.size(); place++) {
            Remembered known = floods.get(place);
            if (known.revision == revision && known.sources.hasSameItems(sources)) {
                return floods.remove(place);
            }
            // Only the revision that runs start on ever comes back.
            spent = known.revision != 0 && known.revision != revision ? place : spent;
        }
        Remembered fresh =
                spent < 0 && floods.size() < capacity ? new Remembered(grid) : floods.remove(Math.max(0, spent));
        fresh.revision = revision;
        fresh.sources.clear();
        fresh.flood.clear();
        for (int place = 0; place < sources.size(); place++) {
            fresh.sources.add(sources.get(place));
            fresh.flood.addSource(sources.get(place));
        }
        return fresh;
    }
}

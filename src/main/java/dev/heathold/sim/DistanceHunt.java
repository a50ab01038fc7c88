package dev.heathold.sim;

import dev.heathold.grid.Flood;
import dev.heathold.grid.Grid;
import dev.heathold.grid.IntList;
import java.util.ArrayList;
import java.util.List;

/** Takes the shortest walk to a defender. */
final class DistanceHunt implements Hunt {
    /** A team of three passes through seven formations as it falls, and every run of a batch meets the same ones. */
    private static final int MAX_REMEMBERED = 8;

    private static final long REMEMBERED_BYTES = 32L << 20;

    private record Remembered(IntList sources, Flood flood) {}

    private final Battlefield field;
    private final Hunt withNoWay;
    private final int capacity;
    private final IntList guardCells = new IntList();

    /** The most recently used is last. */
    private final List<Remembered> floods = new ArrayList<>();

    private int formation = -1;

    DistanceHunt(Battlefield field) {
        this.field = field;
        withNoWay = new DirectHunt(field);
        capacity = (int) Math.max(1, Math.min(MAX_REMEMBERED, REMEMBERED_BYTES / Flood.bytesFor(field.grid)));
    }

    @Override
    public int best(int index, int moves) {
        Flood flood = toGuards();
        return flood.reach(index) == Flood.UNREACHED
                ? withNoWay.best(index, moves)
                : downhill(field.grid, flood, index, moves);
    }

    /** Returns, of the moves that shorten a settled cell's walk, the one with the least cost plus distance. */
    static int downhill(Grid grid, Flood flood, int index, int moves) {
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

    boolean leadsToGuard(int index) {
        return toGuards().reach(index) != Flood.UNREACHED;
    }

    private Flood toGuards() {
        if (formation != field.formation) {
            formation = field.formation;
            floods.add(takeFloodFrom(Battlefield.indicesOf(field.guards, guardCells)));
        }
        return floods.get(floods.size() - 1).flood;
    }

    private Remembered takeFloodFrom(IntList sources) {
        for (int place = 0; place < floods.size(); place++) {
            if (floods.get(place).sources.hasSameItems(sources)) {
                return floods.remove(place);
            }
        }
        Remembered fresh =
                floods.size() < capacity ? new Remembered(new IntList(), new Flood(field.grid)) : floods.remove(0);
        fresh.sources.clear();
        fresh.flood.clear();
        for (int place = 0; place < sources.size(); place++) {
            fresh.sources.add(sources.get(place));
            fresh.flood.addSource(sources.get(place));
        }
        return fresh;
    }
}

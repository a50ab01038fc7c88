package dev.heathold.tactics.scoring;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.FloodRepair;
import dev.heathold.grid.work.Scheduler;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** What one flood from all entrances gives: each cell's walk from the nearest, and its ground to give. Immutable. */
public final class Nearest {
    /** Retreat is counted up to this many steps. */
    static final int LONGEST_RETREAT = 8;

    public final Field distance;

    private final List<Cell> sources;
    private final FlatGrid grid;
    private final Flood flood;
    private final byte[] retreat;

    // The walkable cells that it reaches, and those that it doesn't.
    final BitSet reached;
    final BitSet cutOff;

    private Nearest(List<Cell> sources, Flood flood, byte[] retreat, BitSet reached, BitSet cutOff) {
        this.reached = reached;
        this.cutOff = cutOff;
        this.sources = sources;
        this.flood = flood;
        this.retreat = retreat;
        grid = flood.grid();
        distance = flood.freeze();
    }

    static Nearest of(FlatGrid grid, List<Cell> sources, Scheduler scheduler) {
        scheduler.count(Scheduler.Work.FLOOD);
        Flood flood = new Flood(grid).startFrom(sources).finish();
        Nearest nearest =
                new Nearest(sources, flood.movedTo(grid), new byte[grid.indexCount()], new BitSet(), grid.walkable());
        // A step of retreat always leads to a later band, so going backward finds it already counted.
        for (int i = flood.settledCount() - 1; i >= 0; i--) {
            nearest.recount(flood.settledAt(i));
        }
        return nearest;
    }

    /** Returns the same as {@link #of}, by repairing a copy where that is quicker. */
    Nearest then(FlatGrid edited, List<Cell> nextSources, Scheduler scheduler) {
        if (!edited.hasSizeOf(grid) || !nextSources.equals(sources)) {
            return of(edited, nextSources, scheduler);
        }
        Nearest next = new Nearest(
                sources, flood.copiedTo(edited), retreat.clone(), (BitSet) reached.clone(), (BitSet) cutOff.clone());
        Optional<BitSet> changed = FloodRepair.of(next.flood, sources, edited.differencesFrom(grid));
        changed.ifPresent(next::recountRound);
        return changed.isPresent() ? next : of(edited, sources, scheduler);
    }

    private void recountRound(BitSet changed) {
        for (BitSet cells = changed; !cells.isEmpty(); ) {
            BitSet recounted = new BitSet();
            grid.withNeighbours(cells).stream().filter(this::recount).forEach(recounted::set);
            cells = recounted;
        }
    }

    /** Counts a cell's retreat from its neighbours', and returns whether that changed it. */
    private boolean recount(int index) {
        reached.set(index, reaches(index));
        cutOff.set(index, !reaches(index) && grid.isWalkableAt(index));
        long farther = flood.lengthTo(index) + Flood.ONE;
        int best = 0;
        for (int moves = reaches(index) ? grid.movesAt(index) : 0;
                moves != 0 && best < LONGEST_RETREAT;
                moves &= moves - 1) {
            int neighbour = index + grid.step(Integer.numberOfTrailingZeros(moves));
            if (flood.lengthTo(neighbour) >= farther && !grid.isBarredAt(neighbour)) {
                best = Math.max(best, retreat[neighbour] + 1);
            }
        }
        int before = retreat[index];
        retreat[index] = (byte) Math.min(best, LONGEST_RETREAT);
        return retreat[index] != before;
    }

    boolean isAs(Nearest other, int from, int to) {
        return flood.isAs(other.flood, from, to) && Arrays.equals(retreat, from, to, other.retreat, from, to);
    }

    boolean reaches(int index) {
        return flood.lengthTo(index) != Flood.UNREACHED;
    }

    /** Returns a reached cell's walk, in cells. */
    double walkTo(int index) {
        return Flood.toCells(flood.lengthTo(index));
    }

    /** Returns how many moves in a row each lead a whole cell farther from the entrances. */
    int retreatFrom(int index) {
        return retreat[index];
    }
}

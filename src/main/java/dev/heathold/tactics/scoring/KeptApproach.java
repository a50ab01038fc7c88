package dev.heathold.tactics.scoring;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.FloodRepair;
import dev.heathold.grid.work.LastAnswer;
import dev.heathold.grid.work.Scheduler;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** One entrance's approach with the flood behind it, which is repaired in place to follow whichever map is asked about. */
final class KeptApproach {
    /** The cells at which two maps differ, and those at which their gaps do. Neither may be changed. */
    record Edit(BitSet cells, BitSet gaps) {}

    private final List<Cell> cells;
    private final double marksPerCell;
    private Flood flood;
    private Gaps gaps;
    private Approach approach;

    /** Empty until the streams have been traced from this approach. */
    private Optional<Changes> changes = Optional.empty();

    KeptApproach(List<Cell> cells, double marksPerCell, FlatGrid grid, Gaps gaps, Scheduler scheduler) {
        this.cells = cells;
        this.marksPerCell = marksPerCell;
        this.gaps = gaps;
        flood = flooded(new Flood(grid), scheduler);
        approach = filled();
    }

    static long bytesFor(FlatGrid grid) {
        return Approach.bytesFor(grid) + (long) Long.BYTES * grid.indexCount();
    }

    boolean canServe(List<Cell> entrance, double marks, FlatGrid grid) {
        return cells.equals(entrance) && marksPerCell == marks && grid.hasSizeOf(flood.grid());
    }

    /** Returns the approach on a map, which holds until the next call. */
    Approach on(FlatGrid grid, Gaps gridsGaps, LastAnswer<Edit> lastEdit, Scheduler scheduler) {
        Edit edit = lastEdit.get(
                () -> new Edit(grid.differencesFrom(flood.grid()), gridsGaps.differencesFrom(gaps)),
                flood.grid(),
                gaps);
        BitSet edited = edit.cells;
        if (edited.isEmpty()) {
            return approach;
        }
        BitSet regauged = (BitSet) edit.gaps.clone();
        flood = flood.movedTo(grid);
        gaps = gridsGaps;
        Changes noted = changes.orElseGet(Changes::new);
        Optional<BitSet> changed = FloodRepair.of(flood, cells, edited);
        if (changed.isPresent()) {
            regauged.or(changed.get());
        } else {
            flood = flooded(flood, scheduler);
        }
        if (changed.isEmpty() || !approach.repair(flood, gaps, grid.withNeighbours(regauged), noted)) {
            Approach older = approach;
            approach = filled();
            approach.noteChangesFrom(older, noted);
        }
        return approach;
    }

    /** Returns what has changed since the last call of {@link #markTraced}, if there was one. */
    Optional<Changes> changes() {
        return changes;
    }

    void markTraced() {
        changes = Optional.of(new Changes());
    }

    private Flood flooded(Flood scratch, Scheduler scheduler) {
        scheduler.count(Scheduler.Work.FLOOD);
        return scratch.startFrom(cells).finishUnlisted();
    }

    private Approach filled() {
        Approach fresh = new Approach(flood.grid(), marksPerCell);
        fresh.fillFrom(flood, gaps);
        return fresh;
    }
}

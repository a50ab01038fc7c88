package dev.heathold.tactics.scoring;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.TileBits;
import dev.heathold.grid.work.LastAnswer;
import dev.heathold.grid.work.Memory;
import dev.heathold.grid.work.Scheduler;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The ways from each open entrance, for one job at a time. As many as fit a budget are kept, and repaired for the next
 * job. The rest are flooded again whenever they are read, so memory doesn't grow with their number.
 */
final class Approaches {
    private static final long KEPT_BYTES = Memory.share(4, 288);

    private final List<Inflow> inflows;
    private final double marksPerCell;
    private final FlatGrid grid;
    private final Gaps gaps;
    final TileBits tiles;

    /** The kept approaches have mostly all seen the same map last, so one comparison serves them all. */
    private final LastAnswer<KeptApproach.Edit> edit = new LastAnswer<>();

    private final @Nullable KeptApproach[] kept;

    /** Takes over each of the last job's that is of the same entrance. */
    Approaches(Survey survey, @Nullable Approaches last) {
        inflows = survey.inflows;
        marksPerCell = Stagger.marksPerCell(survey.fight);
        grid = survey.grid();
        gaps = last == null ? new Gaps(grid) : last.gaps.then(grid);
        tiles = new TileBits(grid, last == null ? null : last.tiles);
        kept = new KeptApproach[(int) Math.min(inflows.size(), KEPT_BYTES / KeptApproach.bytesFor(grid))];
        Map<Cell, KeptApproach> byFirstCell = new HashMap<>();
        for (int i = 0; last != null && i < last.kept.length; i++) {
            KeptApproach old = last.kept[i];
            if (old != null) {
                byFirstCell.put(last.inflows.get(i).cells().get(0), old);
            }
        }
        for (int i = 0; i < kept.length; i++) {
            List<Cell> cells = inflows.get(i).cells();
            KeptApproach old = byFirstCell.remove(cells.get(0));
            kept[i] = old != null && old.canServe(cells, marksPerCell, grid) ? old : null;
        }
    }

    boolean isKept(int inflow) {
        return inflow < kept.length;
    }

    /** Returns whether all are kept, and can tell what has changed since the streams were last traced. */
    boolean knowChanges() {
        return kept.length == inflows.size()
                && Arrays.stream(kept)
                        .allMatch(each -> each != null && each.changes().isPresent());
    }

    /** Returns those changes, up to the last read. */
    Changes changes() {
        Changes all = new Changes();
        keptSoFar().flatMap(each -> each.changes().stream()).forEach(own -> {
            all.turns.or(own.turns);
            all.cells.or(own.cells);
        });
        return all;
    }

    void markTraced() {
        keptSoFar().forEach(KeptApproach::markTraced);
    }

    private Stream<KeptApproach> keptSoFar() {
        return Arrays.stream(kept).filter(Objects::nonNull);
    }

    /** Scratch memory: a flood for each worker, and a spare approach for each slot. */
    final class Reader {
        private final Scheduler scheduler;
        private final Flood[] floods;
        private final Approach[] spares;

        Reader(Scheduler scheduler, int slots) {
            this.scheduler = scheduler;
            floods = new Flood[scheduler.threads()];
            spares = new Approach[slots];
        }

        /** Returns an inflow's approach, which holds until its slot is used again. */
        Approach read(int worker, int slot, int inflow) {
            if (isKept(inflow)) {
                List<Cell> cells = inflows.get(inflow).cells();
                KeptApproach own = kept[inflow];
                // If memory runs out halfway, nothing half repaired is left.
                kept[inflow] = null;
                own = own == null ? new KeptApproach(cells, marksPerCell, grid, gaps, scheduler) : own;
                Approach approach = own.on(grid, gaps, edit, scheduler);
                kept[inflow] = own;
                return approach;
            }
            spare(slot).fillFrom(started(worker, inflow).finishUnlisted(), gaps);
            return spare(slot);
        }

        /** As {@link #read}, with only the ways to a few cells. That is quicker, but leaves nothing to repair. */
        Approach readWaysTo(BitSet cells, int worker, int slot, int inflow) {
            spare(slot).fillWaysTo(cells, started(worker, inflow), gaps);
            return spare(slot);
        }

        private Approach spare(int slot) {
            if (spares[slot] == null) {
                spares[slot] = new Approach(grid, marksPerCell);
            }
            return spares[slot];
        }

        private Flood started(int worker, int inflow) {
            if (floods[worker] == null) {
                floods[worker] = new Flood(grid);
            }
            scheduler.count(Scheduler.Work.FLOOD);
            return floods[worker].startFrom(inflows.get(inflow).cells());
        }
    }
}

package dev.heathold.tactics.scoring;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.kernel.TileBits;
import dev.heathold.grid.work.Scheduler;
import java.io.Reader;
import java.util.Arrays;

/** Reads single ways off one entrance's approach. */
public final class WayFinder {
    private static final long UNKNOWN = -1;

    /** The work on one inflow, by its place among them. Several threads may do such work at once. */
    public interface Task {
        void run(int inflow, WayFinder finder);
    }

    /** One worker's scratch memory. */
    private static final class Kit {
        final LaneTracer tracer;
        final long[] lengths;
        final IntList path = new IntList();

        Kit(LaneTracer tracer, FlatGrid grid) {
            this.tracer = tracer;
            lengths = new long[grid.indexCount()];
        }
    }

    private final FlatGrid grid;
    private final int entrance;
    private final Approach approach;
    private final Kit kit;

    private WayFinder(FlatGrid grid, int entrance, Approach approach, Kit kit) {
        this.grid = grid;
        this.entrance = entrance;
        this.approach = approach;
        this.kit = kit;
        Arrays.fill(kit.lengths, UNKNOWN);
    }

    public static void forEachInflow(Survey survey, double range, Scheduler available, Task task) {
        FlatGrid grid = survey.grid();
        Scheduler scheduler = available.affording(2 * Flood.bytesFor(grid));
        LaneTracer tracer = new LaneTracer(grid, range, new TileBits(grid));
        Kit[] kits = new Kit[scheduler.threads()];
        survey.kept.withApproaches(survey, all -> {
            Approaches.Reader reader = all.new Reader(scheduler, scheduler.threads());
            scheduler.forEach("Following the zombies' ways", survey.inflows.size(), (worker, inflow) -> {
                if (kits[worker] == null) {
                    kits[worker] = new Kit(tracer.copy(), grid);
                }
                int entrance = survey.inflows.get(inflow).entrance();
                task.run(inflow, new WayFinder(grid, entrance, reader.read(worker, worker, inflow), kits[worker]));
            });
            return all;
        });
    }

    /** Returns the walk to a cell with its penalties, or NaN. Ways soon join, so each cell on one is measured only once. */
    public double walkTo(Cell cell) {
        int index = grid.index(cell);
        if (!approach.reaches(index)) {
            return Double.NaN;
        }
        kit.path.clear();
        for (;
                kit.lengths[index] == UNKNOWN && approach.linkAt(index) != 0;
                index += Approach.stepOf(approach.linkAt(index))) {
            kit.path.add(index);
        }
        long length = kit.lengths[index] == UNKNOWN ? grid.penaltyAt(index) : kit.lengths[index];
        for (int i = kit.path.size() - 1; i >= 0; i--) {
            int next = kit.path.get(i);
            length += Flood.moveLength(grid, next, Approach.kindOf(approach.linkAt(next)) % 8) + grid.penaltyAt(next);
            kit.lengths[next] = length;
        }
        return Flood.toCells(length);
    }

    public Way wayTo(Cell cell) {
        if (!approach.reaches(grid.index(cell))) {
            return Way.none(entrance);
        }
        IntList seen = new IntList();
        kit.tracer.lookFrom(cell.x(), cell.y());
        double underFire = kit.tracer.walkUnderFire(grid.index(cell), approach, seen);
        double penalty = penaltyTo(grid.index(cell));
        return new Way(
                entrance,
                walkTo(cell) - penalty,
                underFire - kit.tracer.breaking,
                penalty,
                kit.tracer.breaking,
                Arrays.stream(seen.toArray()).mapToObj(grid::cellAt).toList());
    }

    private double penaltyTo(int last) {
        long penalty = grid.penaltyAt(last);
        for (int index = last; grid.hasPenalties() && approach.linkAt(index) != 0; ) {
            index += Approach.stepOf(approach.linkAt(index));
            penalty += grid.penaltyAt(index);
        }
        return Flood.toCells(penalty);
    }
}

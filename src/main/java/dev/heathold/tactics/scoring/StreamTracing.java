package dev.heathold.tactics.scoring;

import dev.heathold.grid.Rect;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.RowSight;
import dev.heathold.grid.work.Memory;
import dev.heathold.grid.work.Scheduler;
import java.io.Reader;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Traces a survey's streams: after a small edit only where they can have changed, and else a batch of entrances at a time. */
final class StreamTracing {
    private static final long BATCH_BYTES = Memory.share(4, 288);
    private static final int MAX_BATCH = 16;

    /** A smaller map is flooded sooner than a thread wakes. */
    private static final int MIN_SHARED_CELLS = 4096;

    /** Tracing one lane costs about as much as this many cells of diffusion. */
    private static final int WORK_PER_LANE = 20;

    private static final int CELLS_PER_CANDIDATE_OF_A_SMALL_AREA = 8;

    /** Changes are widened by squares of this side, and not cell by cell. */
    private static final int SQUARE = 8;

    /**
     * One entrance of a batch.
     *
     * @param strength scaled so that sums keep a float's precision, however large or small they all are
     * @param lanes how many zombies its own cells let in side by side
     */
    private record Source(Approach approach, float strength, float share, float lanes) {}

    private interface Reading {
        Approach read(int worker, int slot, int inflow);
    }

    private record Batch(List<Source> sources, boolean isFirst, boolean isLast) {}

    private final FlatGrid grid;
    private final List<Inflow> inflows;
    private final Approaches approaches;
    private final Scheduler scheduler;
    private final Scheduler flooders;
    private final double range;
    private final Forecaster forecaster;
    private final double strongest;
    private final double allStrength;
    private final LaneTracer[] tracers;
    private final Streams streams;

    StreamTracing(Survey survey, Candidates candidates, Approaches approaches, Scheduler scheduler) {
        this.approaches = approaches;
        this.scheduler = scheduler;
        grid = survey.grid();
        inflows = survey.inflows;
        flooders = grid.indexCount() < MIN_SHARED_CELLS ? scheduler.alone() : scheduler.affording(Flood.bytesFor(grid));
        range = survey.fight.range();
        forecaster = new Forecaster(survey.fight);
        strongest = inflows.stream().mapToDouble(Inflow::strength).max().orElse(1);
        allStrength = inflows.stream().mapToDouble(Inflow::strength).sum() / strongest;
        tracers = new LaneTracer[scheduler.threads()];
        tracers[0] = new LaneTracer(grid, range, approaches.tiles);
        streams = new Streams(
                new Streams.Inputs(inflows, inflows.stream().map(this::lanesOf).toList(), survey.fight),
                grid,
                candidates);
    }

    private float lanesOf(Inflow inflow) {
        return (float) inflow.cells().stream()
                .mapToDouble(cell -> 1.0 / grid.costAt(grid.index(cell)))
                .sum();
    }

    /** Takes the streams that were last traced from these approaches. The result has the same bits with or without them. */
    Streams after(@Nullable Streams last) {
        if (last != null
                && last.inputs.equals(streams.inputs)
                && last.grid.hasSizeOf(grid)
                && approaches.knowChanges()) {
            repair(last);
        } else {
            traceAll(last == null);
        }
        return streams;
    }

    /** The first tracing may be the only one, so for a small area to hold it keeps no approach. */
    private void traceAll(boolean isFirst) {
        scheduler.count(Scheduler.Work.TRACE);
        int count = inflows.size();
        int batchSize = (int) Math.max(1, Math.min(MAX_BATCH, BATCH_BYTES / Approach.bytesFor(grid)));
        BitSet cells = streams.candidates.toSet();
        streams.ownPagesOf(cells, count > batchSize);
        Approaches.Reader reader = approaches.new Reader(flooders, batchSize);
        boolean isSmall = (long) streams.candidates.count() * CELLS_PER_CANDIDATE_OF_A_SMALL_AREA < grid.indexCount();
        Reading reading = (worker, slot, inflow) -> isSmall && (isFirst || !approaches.isKept(inflow))
                ? reader.readWaysTo(cells, worker, slot, inflow)
                : reader.read(worker, slot, inflow);
        for (int done = 0; done < count; done += batchSize) {
            scheduler.report("Tracing lanes", done, count);
            trace(cells, read(reading, done, Math.min(count, done + batchSize)));
        }
        if (count > batchSize) {
            streams.ownPagesOf(cells, false);
        }
        scheduler.report("Tracing lanes", count, count);
    }

    private void repair(Streams last) {
        scheduler.count(Scheduler.Work.REPAIR);
        Batch all = read(approaches.new Reader(flooders, 0)::read, 0, inflows.size());
        Changes changes = approaches.changes();
        changes.turns.or(grid.differencesFrom(last.grid));
        BitSet sound = last.candidates.toSet();
        sound.andNot(changes.cells);
        sound.andNot(widened(changes.turns, tracers[0].reach()));
        BitSet stale = streams.candidates.toSet();
        stale.andNot(sound);
        streams.sharePagesOf(last);
        streams.ownPagesOf(stale, false);
        trace(stale, all);
    }

    /** Returns at least the cells that lie within so many moves of some others, walls aside. */
    private BitSet widened(BitSet cells, int reach) {
        BitSet corners = new BitSet();
        cells.stream()
                .forEach(index -> corners.set(
                        grid.index(grid.columnOf(index) / SQUARE * SQUARE, grid.rowOf(index) / SQUARE * SQUARE)));
        BitSet wider = new BitSet();
        int side = SQUARE + 2 * reach;
        corners.stream()
                .forEach(index -> grid.mark(
                        new Rect(grid.columnOf(index) - reach, grid.rowOf(index) - reach, side, side), wider));
        return wider;
    }

    private Batch read(Reading reader, int first, int end) {
        Source[] batch = new Source[end - first];
        flooders.forEach(batch.length, (worker, slot) -> {
            float strength = Math.max(1e-20f, (float) (inflows.get(first + slot).strength() / strongest));
            batch[slot] = new Source(
                    reader.read(worker, slot, first + slot),
                    strength,
                    (float) (strength / allStrength),
                    streams.inputs.lanes().get(first + slot));
        });
        return new Batch(Arrays.asList(batch), first == 0, end == inflows.size());
    }

    private void trace(BitSet cells, Batch batch) {
        if (cells.isEmpty()) {
            return;
        }
        int top = grid.rowOf(cells.nextSetBit(0));
        int bottom = grid.rowOf(cells.length() - 1) + 1;
        int workPerRow = (cells.cardinality() / (bottom - top) + 1) * batch.sources.size() * WORK_PER_LANE;
        scheduler.forStrips(top, bottom, workPerRow, (worker, first, end) -> {
            if (tracers[worker] == null) {
                tracers[worker] = tracers[0].copy();
            }
            StreamSums[] sums =
                    Stream.generate(StreamSums::new).limit(RowSight.VIEWERS).toArray(StreamSums[]::new);
            for (int y = first; y < end; y++) {
                Scheduler.stopIfCancelled();
                addRow(y, cells, batch, tracers[worker], sums);
            }
        });
    }

    private void addRow(int y, BitSet cells, Batch batch, LaneTracer tracer, StreamSums[] sums) {
        int rowEnd = grid.index(grid.width(), y);
        for (int first = cells.nextSetBit(grid.index(0, y)); first >= 0 && first < rowEnd; ) {
            int end = Math.min(rowEnd, first + RowSight.VIEWERS);
            long viewers = cells.get(first, end).toLongArray()[0];
            for (long rest = viewers; rest != 0; rest &= rest - 1) {
                int viewer = Long.numberOfTrailingZeros(rest);
                if (batch.isFirst) {
                    sums[viewer].clear();
                } else {
                    streams.loadPartSums(first + viewer, sums[viewer]);
                }
            }
            tracer.lookFrom(grid.columnOf(first), y);
            // One entrance's ways lie side by side in memory, so they are traced together.
            for (Source source : batch.sources) {
                add(source, first, viewers, tracer, sums);
            }
            for (long rest = viewers; rest != 0; rest &= rest - 1) {
                int viewer = Long.numberOfTrailingZeros(rest);
                store(first + viewer, sums[viewer], batch.isLast);
            }
            first = cells.nextSetBit(end);
        }
    }

    private void add(Source source, int first, long viewers, LaneTracer tracer, StreamSums[] allSums) {
        Approach approach = source.approach;
        for (long rest = viewers; rest != 0; rest &= rest - 1) {
            int index = first + Long.numberOfTrailingZeros(rest);
            if (approach.reaches(index)) {
                StreamSums sums = allSums[index - first];
                int mark = Approach.markOf(approach.linkAt(index));
                int entry = approach.narrows.entryAt(index);
                double underFire = tracer.walkUnderFire(index, approach, null);
                sums.strength += source.strength;
                sums.lane += source.strength * (float) Lane.worth(underFire, range);
                sums.sine += source.strength * Stagger.sine(mark);
                sums.cosine += source.strength * Stagger.cosine(mark);
                // A barrier is broken once, long before the deciding wave.
                float walk = (float) (underFire - tracer.breaking);
                forecaster.add(sums, source.share, source.lanes, entry, walk, index, sidesOf(index));
            }
        }
    }

    private void store(int index, StreamSums sums, boolean isWhole) {
        if (isWhole) {
            float forecast = forecaster.forecast(sums, sums.strength / allStrength, sidesOf(index));
            streams.store(index, sums, forecast, forecaster.choke(sums));
        } else {
            streams.storePartSums(index, sums);
        }
    }

    private int sidesOf(int index) {
        return Integer.bitCount(grid.movesAt(index));
    }
}

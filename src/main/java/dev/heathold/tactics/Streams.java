package dev.heathold.tactics;

import dev.heathold.grid.Crew;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.grid.Memory;
import dev.heathold.grid.RowSight;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;

/** What each entrance's stream of zombies means for each candidate. Entrances are read a batch at a time. */
final class Streams {
    private static final long BATCH_BYTES = Memory.share(4, 288);
    private static final int MAX_BATCH = 16;

    /** A smaller map is flooded sooner than a thread wakes. */
    private static final int MIN_SHARED_CELLS = 4096;

    /** Tracing one lane costs about as much as this many cells of diffusion. */
    private static final int WORK_PER_LANE = 20;

    /**
     * One entrance of a batch.
     *
     * @param strength scaled so that sums keep a float's precision, however large or small they all are
     * @param lanes how many zombies its own cells let in side by side
     */
    private record Source(Approach approach, float strength, float share, float lanes) {}

    private final FlatGrid grid;
    private final Candidates candidates;
    private final double range;
    private final Forecaster forecaster;
    private final double strongest;
    private final double allStrength;

    /** By the places in {@link StreamSums}, and then by cell. */
    private float[][] sums = new float[0][];

    Streams(Survey survey, Candidates candidates, Crew crew) {
        grid = survey.grid();
        this.candidates = candidates;
        range = survey.fight.range();
        forecaster = new Forecaster(survey.fight);
        List<Approaches.Inflow> inflows = survey.approaches().inflows;
        strongest =
                inflows.stream().mapToDouble(Approaches.Inflow::strength).max().orElse(1);
        allStrength = inflows.stream().mapToDouble(Approaches.Inflow::strength).sum() / strongest;
        crew.count(Crew.Work.TRACE);
        gather(survey.approaches(), crew);
    }

    /** Returns the mean of {@link Lane#worth} over the entrances. */
    double lane(int index) {
        return mean(StreamSums.LANE, index);
    }

    /** Returns the squared length of the mean of the arrival times on {@link Stagger}'s clock: 1 if all are the same. */
    double togetherness(int index) {
        double sine = mean(StreamSums.SINE, index);
        double cosine = mean(StreamSums.COSINE, index);
        return sine * sine + cosine * cosine;
    }

    private double mean(int sum, int index) {
        return (double) sums[sum][index] / sums[StreamSums.STRENGTH][index];
    }

    double forecast(int index) {
        return sums[StreamSums.FORECAST][index];
    }

    double choke(int index) {
        return sums[StreamSums.CHOKE][index];
    }

    /** Returns {@link Narrows#placeOf} the narrowest place that all streams pass on their way here, or -1. */
    int sharedNarrows(int index) {
        return (int) sums[StreamSums.SHARED_NARROWS][index];
    }

    private void gather(Approaches all, Crew crew) {
        int count = all.inflows.size();
        int batchSize = (int) Math.max(1, Math.min(MAX_BATCH, BATCH_BYTES / Approach.bytesFor(grid)));
        sums = new float[count > batchSize ? StreamSums.ALL : StreamSums.KEPT][grid.indexCount()];
        Crew flooders = grid.indexCount() < MIN_SHARED_CELLS ? crew.alone() : crew.affording(Flood.bytesFor(grid));
        Approaches.Reader reader = all.new Reader(grid, flooders, batchSize);
        LaneTracer firstTracer = new LaneTracer(grid, range);
        LaneTracer[] tracers = new LaneTracer[crew.threads()];
        tracers[0] = firstTracer;
        for (int done = 0; done < count; done += batchSize) {
            crew.report("Tracing lanes", done, count);
            int first = done;
            Source[] batch = new Source[Math.min(batchSize, count - done)];
            flooders.forEach(
                    batch.length,
                    (worker, slot) -> batch[slot] =
                            sourceOf(all.inflows.get(first + slot), reader.read(worker, slot, first + slot)));
            crew.forStrips(0, grid.height(), grid.width() * batch.length * WORK_PER_LANE, (worker, top, bottom) -> {
                if (tracers[worker] == null) {
                    tracers[worker] = firstTracer.copy();
                }
                for (int y = top; y < bottom; y++) {
                    Crew.stopIfCancelled();
                    addRow(y, batch, tracers[worker], first == 0, first + batch.length == count);
                }
            });
        }
        sums = Arrays.copyOf(sums, StreamSums.KEPT);
        crew.report("Tracing lanes", count, count);
    }

    private Source sourceOf(Approaches.Inflow inflow, Approach approach) {
        float strength = Math.max(1e-20f, (float) (inflow.strength() / strongest));
        double lanes = inflow.cells().stream()
                .mapToDouble(cell -> 1.0 / grid.costAt(grid.index(cell)))
                .sum();
        return new Source(approach, strength, (float) (strength / allStrength), (float) lanes);
    }

    private void addRow(int y, Source[] batch, LaneTracer tracer, boolean isFirst, boolean isLast) {
        float[] own = new float[StreamSums.ALL];
        int rowEnd = grid.index(grid.width(), y);
        int lookedUpTo = 0;
        for (int index = candidates.next(grid.index(0, y));
                index >= 0 && index < rowEnd;
                index = candidates.next(index + 1)) {
            if (index >= lookedUpTo) {
                tracer.lookFrom(grid.columnOf(index), y);
                lookedUpTo = index + RowSight.VIEWERS;
            }
            for (int sum = 0; sum < StreamSums.ALL; sum++) {
                own[sum] = isFirst ? 0 : sums[sum][index];
            }
            int sides = Integer.bitCount(grid.movesAt(index));
            addCell(own, index, sides, batch, tracer);
            if (isLast) {
                forecaster.rate(own, own[StreamSums.STRENGTH] / allStrength, sides);
            }
            for (int sum = 0; sum < sums.length; sum++) {
                sums[sum][index] = own[sum];
            }
        }
    }

    private void addCell(float[] own, int index, int sides, Source[] batch, LaneTracer tracer) {
        for (Source source : batch) {
            Approach approach = source.approach;
            if (approach.reaches(index)) {
                int mark = Approach.markOf(approach.linkAt(index));
                double underFire = tracer.walkUnderFire(index, approach, null);
                own[StreamSums.STRENGTH] += source.strength;
                own[StreamSums.LANE] += source.strength * (float) Lane.worth(underFire, range);
                own[StreamSums.SINE] += source.strength * Stagger.sine(mark);
                own[StreamSums.COSINE] += source.strength * Stagger.cosine(mark);
                // A barrier is broken once, long before the deciding wave.
                forecaster.add(
                        own,
                        source.share,
                        source.lanes,
                        approach.narrows.entryAt(index),
                        (float) (underFire - tracer.breaking),
                        index,
                        sides);
            }
        }
    }
}

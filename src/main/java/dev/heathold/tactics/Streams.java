package dev.heathold.tactics;

import dev.heathold.grid.Crew;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.grid.Memory;
import dev.heathold.grid.RowSight;
import java.io.Reader;
import java.util.List;

/**
 * What each entrance's stream of zombies means for each candidate, averaged by strength over the entrances that reach
 * it. Entrances are read a batch at a time. */
final class Streams {
    private static final long BATCH_BYTES = Memory.share(4, 192);
    private static final int MAX_BATCH = 16;

    /** A smaller map is flooded sooner than a thread wakes. */
    private static final int MIN_SHARED_CELLS = 4096;

    /** Tracing one lane costs about as much as this many cells of diffusion. */
    private static final int WORK_PER_LANE = 20;

    private final FlatGrid grid;
    private final Candidates candidates;
    private final double range;
    private final double strongest;

    private final float[] strengthSums;
    private final float[] laneSums;
    private final float[] sineSums;
    private final float[] cosineSums;

    Streams(Survey survey, Candidates candidates, Crew crew) {
        grid = survey.grid();
        this.candidates = candidates;
        range = LaneTracer.rangeOf(survey.scenario());
        strongest = survey.approaches().inflows.stream()
                .mapToDouble(Approaches.Inflow::strength)
                .max()
                .orElse(1);
        strengthSums = new float[grid.indexCount()];
        laneSums = new float[grid.indexCount()];
        sineSums = new float[grid.indexCount()];
        cosineSums = new float[grid.indexCount()];

        crew.count(Crew.Work.TRACE);
        gather(survey.approaches(), crew);
    }

    /** Returns the mean of {@link Lane#worth} over the entrances. */
    double lane(int index) {
        return (double) laneSums[index] / strengthSums[index];
    }

    /** Returns the squared length of the mean of the arrival times on {@link Stagger}'s clock: 1 if all are the same. */
    double togetherness(int index) {
        double sine = (double) sineSums[index] / strengthSums[index];
        double cosine = (double) cosineSums[index] / strengthSums[index];
        return sine * sine + cosine * cosine;
    }

    private void gather(Approaches all, Crew crew) {
        int count = all.inflows.size();
        int batchSize = (int) Math.max(1, Math.min(MAX_BATCH, BATCH_BYTES / Approach.bytesFor(grid)));
        Crew flooders = grid.indexCount() < MIN_SHARED_CELLS ? crew.alone() : crew.affording(Flood.bytesFor(grid));
        Approaches.Reader reader = all.new Reader(grid, flooders, batchSize);
        Approach[] approaches = new Approach[batchSize];
        LaneTracer firstTracer = new LaneTracer(grid, range);
        LaneTracer[] tracers = new LaneTracer[crew.threads()];
        tracers[0] = firstTracer;
        for (int done = 0; done < count; done += batchSize) {
            crew.report("Tracing lanes", done, count);
            int first = done;
            float[] strengths = strengthsOf(all.inflows.subList(done, Math.min(count, done + batchSize)));
            flooders.forEach(
                    strengths.length, (worker, slot) -> approaches[slot] = reader.read(worker, slot, first + slot));
            crew.forStrips(0, grid.height(), grid.width() * strengths.length * WORK_PER_LANE, (worker, top, bottom) -> {
                if (tracers[worker] == null) {
                    tracers[worker] = firstTracer.copy();
                }
                for (int y = top; y < bottom; y++) {
                    Crew.stopIfCancelled();
                    addRow(y, strengths, approaches, tracers[worker]);
                }
            });
        }
        crew.report("Tracing lanes", count, count);
    }

    /** Scales strengths so that sums of them keep a float's precision, however large or small they all are. */
    private float[] strengthsOf(List<Approaches.Inflow> batch) {
        float[] strengths = new float[batch.size()];
        for (int slot = 0; slot < strengths.length; slot++) {
            strengths[slot] = Math.max(1e-20f, (float) (batch.get(slot).strength() / strongest));
        }
        return strengths;
    }

    private void addRow(int y, float[] strengths, Approach[] approaches, LaneTracer tracer) {
        int rowEnd = grid.index(grid.width(), y);
        int lookedUpTo = 0;
        for (int index = candidates.next(grid.index(0, y));
                index >= 0 && index < rowEnd;
                index = candidates.next(index + 1)) {
            if (index >= lookedUpTo) {
                tracer.lookFrom(grid.columnOf(index), y);
                lookedUpTo = index + RowSight.VIEWERS;
            }
            addCell(index, strengths, approaches, tracer);
        }
    }

    private void addCell(int index, float[] strengths, Approach[] approaches, LaneTracer tracer) {
        float strength = strengthSums[index];
        float lane = laneSums[index];
        float sine = sineSums[index];
        float cosine = cosineSums[index];
        for (int slot = 0; slot < strengths.length; slot++) {
            if (approaches[slot].reaches(index)) {
                int mark = Approach.markOf(approaches[slot].linkAt(index));
                strength += strengths[slot];
                lane += strengths[slot]
                        * (float) Lane.worth(tracer.walkUnderFire(index, approaches[slot], null), range);
                sine += strengths[slot] * Stagger.sine(mark);
                cosine += strengths[slot] * Stagger.cosine(mark);
            }
        }
        strengthSums[index] = strength;
        laneSums[index] = lane;
        sineSums[index] = sine;
        cosineSums[index] = cosine;
    }
}

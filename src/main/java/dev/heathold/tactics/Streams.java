package dev.heathold.tactics;

import dev.heathold.grid.Flood;
import dev.heathold.grid.Grid;
import dev.heathold.grid.RowSight;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.util.Arrays;
import java.util.List;

/**
 * What each entrance's stream of zombies means for each candidate, averaged by strength over the entrances that reach
 * it. Entrances are flooded a batch at a time and then forgotten, so memory doesn't grow with their number.
 */
final class Streams {
    private static final long BATCH_BYTES = 192L << 20;
    private static final int MAX_BATCH = 16;

    /** A smaller map is flooded sooner than a thread wakes. */
    private static final int MIN_SHARED_CELLS = 4096;

    /** Tracing one lane costs about as much as this many cells of diffusion. */
    private static final int WORK_PER_LANE = 20;

    private final Grid grid;
    private final Candidates candidates;
    private final double range;
    private final double strongest;

    private final float[] strengthSums;
    private final float[] laneSums;
    private final float[] sineSums;
    private final float[] cosineSums;

    Streams(Scenario scenario, Candidates candidates, Workers workers) {
        this.grid = scenario.grid();
        this.candidates = candidates;
        range = LaneTracer.rangeOf(scenario);
        strongest = scenario.entrances().stream()
                .mapToDouble(Entrance::strength)
                .max()
                .orElse(1);
        strengthSums = new float[grid.indexCount()];
        laneSums = new float[grid.indexCount()];
        sineSums = new float[grid.indexCount()];
        cosineSums = new float[grid.indexCount()];

        gather(scenario, workers);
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

    private void gather(Scenario scenario, Workers workers) {
        List<Entrance> entrances = scenario.entrances();
        int batchSize = (int) Math.max(1, Math.min(MAX_BATCH, BATCH_BYTES / Approach.bytesFor(grid)));
        Workers flooders =
                grid.indexCount() < MIN_SHARED_CELLS ? Workers.single() : workers.affording(Flood.bytesFor(grid));
        Flood[] floods = new Flood[flooders.threads()];
        Approach[] approaches = new Approach[Math.min(batchSize, entrances.size())];
        Arrays.setAll(approaches, slot -> new Approach(scenario));
        LaneTracer firstTracer = new LaneTracer(scenario);
        LaneTracer[] tracers = new LaneTracer[workers.threads()];
        tracers[0] = firstTracer;

        for (int done = 0; done < entrances.size(); done += batchSize) {
            workers.report("Tracing lanes", done, entrances.size());
            List<Entrance> batch = entrances.subList(done, Math.min(entrances.size(), done + batchSize));
            flooders.forEach(batch.size(), (worker, slot) -> {
                if (floods[worker] == null) {
                    floods[worker] = new Flood(grid);
                }
                approaches[slot].fillFrom(
                        floods[worker].startFrom(batch.get(slot).cells()).finishUnlisted());
            });
            float[] strengths = strengthsOf(batch);
            workers.forStrips(0, grid.height(), grid.width() * batch.size() * WORK_PER_LANE, (worker, top, bottom) -> {
                if (tracers[worker] == null) {
                    tracers[worker] = firstTracer.copy();
                }
                for (int y = top; y < bottom; y++) {
                    Workers.stopIfCancelled();
                    addRow(y, strengths, approaches, tracers[worker]);
                }
            });
        }
        workers.report("Tracing lanes", entrances.size(), entrances.size());
    }

    /** Scales strengths so that sums of them keep a float's precision, however large or small they all are. */
    private float[] strengthsOf(List<Entrance> batch) {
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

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

    /** Tracing one lane costs about as much as this many cells of diffusion. */
    private static final int WORK_PER_LANE = 20;

    private final Grid grid;
    private final Candidates candidates;
    private final double range;
    private final double strongest;
    private final double marksPerCell;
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
        marksPerCell = Stagger.marksPerCell(scenario);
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
        Workers flooders = workers.affording(Flood.bytesFor(grid));
        Flood[] floods = new Flood[flooders.threads()];
        Approach[] approaches = new Approach[Math.min(batchSize, entrances.size())];
        Arrays.setAll(approaches, slot -> new Approach(grid));
        LaneTracer firstTracer = new LaneTracer(scenario);
        LaneTracer[] tracers = new LaneTracer[workers.threads()];
        Arrays.setAll(tracers, worker -> firstTracer.copy());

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
            workers.forStrips(0, grid.height(), grid.width() * batch.size() * WORK_PER_LANE, (worker, top, bottom) -> {
                for (int y = top; y < bottom; y++) {
                    Workers.stopIfCancelled();
                    addRow(y, batch, approaches, tracers[worker]);
                }
            });
        }
        workers.report("Tracing lanes", entrances.size(), entrances.size());
    }

    private void addRow(int y, List<Entrance> batch, Approach[] approaches, LaneTracer tracer) {
        int rowEnd = grid.index(grid.width(), y);
        int first = candidates.next(grid.index(0, y));
        while (first >= 0 && first < rowEnd) {
            int end = Math.min(rowEnd, first + RowSight.VIEWERS);
            tracer.lookFrom(grid.columnOf(first), y);
            for (int slot = 0; slot < batch.size(); slot++) {
                float strength = Math.max(1e-20f, (float) (batch.get(slot).strength() / strongest));
                for (int index = first; index < end; index++) {
                    if (approaches[slot].reaches(index) && candidates.contains(index)) {
                        float underFire = tracer.walkUnderFire(index, approaches[slot], null);
                        strengthSums[index] += strength;
                        laneSums[index] += strength * (float) Lane.worth(underFire, range);
                        long mark = (long) (approaches[slot].walkTo(index) * marksPerCell + 0.5);
                        sineSums[index] += strength * Stagger.sine(mark);
                        cosineSums[index] += strength * Stagger.cosine(mark);
                    }
                }
            }
            first = candidates.next(end);
        }
    }
}

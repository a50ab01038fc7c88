package dev.heathold.analysis.trial;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Calibration;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Timeouts;
import dev.heathold.analysis.places.CellSurvival;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Weighting;
import dev.heathold.tactics.Scores;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One room's survival on two sets of cells: one to fit weights on, and one, with seeds of its own, to judge them on. */
public final class CalibrationSample {
    private static final int LEAST_CELLS = 8;

    /** Cells that share their seeds also share their luck, such as a busy door. So each block of this many has its own. */
    private static final int BLOCK = 25;

    public final List<WeightFit.Block> blocks = new ArrayList<>();
    private final Analysis room;
    private final Workers workers;
    private final CellSurvival held;

    public CalibrationSample(Analysis room, Sampling sampling, Workers workers) {
        this.room = room;
        this.workers = workers;
        int[] indices = CellSurvival.evenSample(
                room.survey.candidates(Scheduler.of(workers)).toArray(),
                (int) Math.min(Integer.MAX_VALUE, 2L * sampling.cells()));
        if (indices.length < LEAST_CELLS) {
            throw new IllegalArgumentException(
                    "calibrating takes at least " + LEAST_CELLS + " cells that can be held, and "
                            + (room.scenario().name().isEmpty()
                                    ? "a room"
                                    : room.scenario().name()) + " has " + indices.length);
        }

        // Even places are judged on, and odd ones dealt out to the blocks, so that each spans the room.
        int count = Math.max(1, indices.length / 2 / BLOCK);
        IntToLongFunction seedOf = place ->
                place % 2 == 0 ? sampling.freshSeed() : sampling.seed() + (long) (place / 2 % count) * sampling.runs();
        held = new CellSurvival("Measuring cells", room, indices, seedOf, new Search(sampling, workers));
        Scores scores = room.scores(workers);
        for (int block = 0; block < count; block++) {
            int[] slots = every(2 * count, 2 * block + 1);
            blocks.add(new WeightFit.Block(
                    Stream.of(Criterion.values())
                            .map(criterion -> valuesOn(slots, scores.field(criterion)))
                            .toArray(double[][]::new),
                    wavesOn(slots)));
        }
    }

    private int[] every(int step, int first) {
        return IntStream.iterate(first, slot -> slot < held.indices.length, slot -> slot + step)
                .toArray();
    }

    public Calibration.Fit judge(Map<Criterion, Double> weights) {
        int[] judged = every(2, 0);
        Analysis fitted = room.then(Weighting.calibrated(room.scenario(), weights));
        return new Calibration.Fit(correlationOn(judged, room), correlationOn(judged, fitted), judged.length);
    }

    private double correlationOn(int[] slots, Analysis analysis) {
        return Spearman.of(valuesOn(slots, analysis.scores(workers).field()), wavesOn(slots));
    }

    public Timeouts timeouts() {
        return held.timeouts();
    }

    private double[] valuesOn(int[] slots, Field field) {
        return Arrays.stream(slots)
                .mapToObj(held::cellAt)
                .mapToDouble(field::get)
                .toArray();
    }

    private double[] wavesOn(int[] slots) {
        return Arrays.stream(slots).mapToDouble(slot -> held.waves[slot]).toArray();
    }
}

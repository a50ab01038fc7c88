package dev.heathold.analysis.trial;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Calibration;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Survival;
import dev.heathold.analysis.Timeouts;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Weighting;
import dev.heathold.sim.Measure;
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
    private final List<Cell> judged;
    private final double[] judgedWaves;
    private final Timeouts timeouts;

    public CalibrationSample(Analysis room, Sampling sampling, Workers workers) {
        this.room = room;
        this.workers = workers;
        int[] indices = Survival.evenSample(
                room.survey.candidates(Scheduler.of(workers)).toArray(),
                (int) Math.min(Integer.MAX_VALUE, 2L * sampling.cells()));
        if (indices.length < LEAST_CELLS) {
            throw new IllegalArgumentException(
                    "calibrating takes at least " + LEAST_CELLS + " cells that can be held, and "
                            + (room.scenario().name().isEmpty()
                                    ? "a room"
                                    : room.scenario().name()) + " has " + indices.length);
        }
        List<Cell> cells =
                Arrays.stream(indices).mapToObj(room.survey.grid()::cellAt).toList();

        // Even places are judged on, and odd ones dealt out to the blocks, so that each spans the room.
        int count = Math.max(1, cells.size() / 2 / BLOCK);
        Measure[] held = new Measure[cells.size()];
        IntToLongFunction seedOf = place ->
                place % 2 == 0 ? sampling.freshSeed() : sampling.seed() + (long) (place / 2 % count) * sampling.runs();
        new Search(sampling, workers)
                .ofCells(room)
                .forEach(
                        "Measuring cells", cells.size(), cells::get, seedOf, (measure, index) -> held[index] = measure);
        double[] waves =
                Stream.of(held).mapToDouble(measure -> measure.waves().mean()).toArray();
        timeouts = Timeouts.of(List.of(held));
        judged = every(2, 0, cells.size()).mapToObj(cells::get).toList();
        judgedWaves =
                every(2, 0, cells.size()).mapToDouble(place -> waves[place]).toArray();
        Scores scores = room.scores(workers);
        for (int block = 0; block < count; block++) {
            int[] places = every(2 * count, 2 * block + 1, cells.size()).toArray();
            List<Cell> own = Arrays.stream(places).mapToObj(cells::get).toList();
            blocks.add(new WeightFit.Block(
                    Stream.of(Criterion.values())
                            .map(criterion -> valuesOn(own, scores.field(criterion)))
                            .toArray(double[][]::new),
                    Arrays.stream(places).mapToDouble(place -> waves[place]).toArray()));
        }
    }

    private static IntStream every(int step, int first, int end) {
        return IntStream.iterate(first, place -> place < end, place -> place + step);
    }

    public Calibration.Fit judge(Map<Criterion, Double> weights) {
        return new Calibration.Fit(
                correlationOf(room),
                correlationOf(room.then(Weighting.calibrated(room.scenario(), weights))),
                judged.size());
    }

    private double correlationOf(Analysis analysis) {
        return Spearman.of(valuesOn(judged, analysis.scores(workers).field()), judgedWaves);
    }

    public Timeouts timeouts() {
        return timeouts;
    }

    private static double[] valuesOn(List<Cell> cells, Field field) {
        return cells.stream().mapToDouble(field::get).toArray();
    }
}

package dev.heathold.analysis;

import dev.heathold.analysis.trial.CalibrationSample;
import dev.heathold.analysis.trial.WeightFit;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Weighting;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * Weights fitted to a game's rules. They are fitted on some cells and seeds of each room, and judged on others.
 *
 * @param weights for each criterion; they add up to about 10
 * @param rooms how the score did in each room, in the order given
 * @param sampling the seeds, and the most cells of a room for each of the two purposes
 * @param timeouts among all the sieges
 */
public record Calibration(Map<Criterion, Double> weights, List<Fit> rooms, Sampling sampling, Timeouts timeouts) {
    /** Enough cells for eight weights, and to give a correlation to about 0.03. */
    public static final Sampling SMALL = new Sampling(1, 20, 200);

    /**
     * The score's rank correlation with survival in one room. It is NaN where all cells hold alike.
     *
     * @param before with the room's own weights
     * @param after with the fitted ones
     * @param cells how many it was judged on
     */
    public record Fit(double before, double after, int cells) {}

    /** Copies the weights, in their declared order, and the list. */
    public Calibration {
        weights = Collections.unmodifiableMap(new TreeMap<>(weights));
        rooms = List.copyOf(rooms);
    }

    /**
     * Fits one set of weights to some rooms, which should share their rules.
     *
     * @throws IllegalArgumentException if a room has too few candidates, or no criterion tells cells that hold longer
     */
    public static Calibration of(List<Analysis> rooms, Sampling sampling, Workers workers) {
        List<CalibrationSample> samples = rooms.stream()
                .map(room -> new CalibrationSample(room, sampling, workers))
                .toList();
        Map<Criterion, Double> weights = WeightFit.of(
                samples.stream().flatMap(sample -> sample.blocks.stream()).toList());
        return new Calibration(
                weights,
                samples.stream().map(sample -> sample.judge(weights)).toList(),
                sampling,
                samples.stream().map(CalibrationSample::timeouts).reduce(Timeouts.NONE, Timeouts::plus));
    }

    /** Returns the rooms' mean correlation with their own weights. */
    public double before() {
        return meanOf(Fit::before);
    }

    /** Returns the rooms' mean correlation with the fitted ones. */
    public double after() {
        return meanOf(Fit::after);
    }

    private double meanOf(ToDoubleFunction<Fit> figure) {
        return rooms.stream()
                .mapToDouble(figure)
                .filter(Double::isFinite)
                .average()
                .orElse(Double.NaN);
    }

    /** Returns whether the fitted weights rank the cells that they weren't fitted on at least as well as the rooms' own. */
    public boolean isBetter() {
        return !(after() < before());
    }

    /** Returns a scenario with these weights, marked as fitted to its rules. If its own did better, they stay. */
    public Scenario applyTo(Scenario scenario) {
        return isBetter() ? Weighting.calibrated(scenario, weights) : scenario;
    }
}

package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Model;
import dev.heathold.sim.Estimate;
import dev.heathold.tactics.Candidates;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The score put to the test: how well it predicts survival, beside simpler guesses.
 *
 * @param cells how many were measured
 * @param best the cell that holds longest, which the picks are compared with
 * @param predictors the score first
 */
public record Trial(
        Survival survival, Sampling sampling, int cells, Cell best, Estimate bestHeld, List<Predictor> predictors) {
    /** The survival map is noisy, so this many of its top cells race for the title of best. */
    private static final int CONTENDERS = 64;

    private static final int REPLAYED_CELLS = 8;

    /**
     * One way of guessing the best cell.
     *
     * @param spearman its rank correlation with survival; NaN if it rates all cells alike, or only picks
     * @param pick its top cell; none for the random guess, whose ticks are the mean over all cells
     * @param ofBest its ticks as a share of the best cell's
     */
    public record Predictor(
            String name, double spearman, @Nullable Cell pick, double held, double ofBest) {}

    private record Guess(String name, double spearman, Cell pick) {}

    /**
     * Runs the trial. Picks are measured on seeds that nothing was chosen by.
     *
     * @param refined whether to add the pick of a {@link RefinedRanking}
     * @throws IllegalArgumentException if the room has no candidate
     */
    public static Trial of(Analysis analysis, Survival survival, Sampling sampling, boolean refined) {
        int[] measured = survival.measured();
        if (measured.length == 0) {
            throw new IllegalArgumentException(
                    "no entrance reaches a free cell in the area to hold, so there is nothing to try");
        }
        double[] ticks =
                Arrays.stream(measured).mapToDouble(survival.field()::at).toArray();
        List<Guess> guesses = new ArrayList<>();
        guesses.add(guess("score", analysis.scores().field(), 1, analysis, measured, ticks));
        if (refined) {
            Cell pick =
                    RefinedRanking.of(analysis, 1, sampling).positions().get(0).cell();
            guesses.add(new Guess("refined", Double.NaN, pick));
        }
        for (Model model : Model.values()) {
            guesses.add(guess(model.key(), analysis.danger(model), -1, analysis, measured, ticks));
        }
        guesses.add(guess("farthest", analysis.distance(), 1, analysis, measured, ticks));

        ProvingGround ground = ProvingGround.forCells(analysis);
        Cell best = findBest(ground, survival, guesses, sampling);
        List<List<Cell>> picks = Stream.concat(guesses.stream().map(Guess::pick), Stream.of(best))
                .map(List::of)
                .toList();
        List<Estimate> held = ground.measure("Measuring the picks", picks, sampling.freshSeed(), sampling.finalRuns());
        Estimate bestHeld = held.get(guesses.size());
        List<Predictor> predictors = new ArrayList<>();
        for (Guess guess : guesses) {
            double mean = held.get(predictors.size()).mean();
            predictors.add(new Predictor(guess.name, guess.spearman, guess.pick, mean, mean / bestHeld.mean()));
        }
        double anywhere = Estimate.of(ticks).mean() * freshOverSurveyed(ground, survival, sampling);
        predictors.add(new Predictor("random", 0, null, anywhere, anywhere / bestHeld.mean()));
        return new Trial(survival, sampling, measured.length, best, bestHeld, predictors);
    }

    /** All cells met the same few seeds, so that luck doesn't average out. A few cells played again measure it. */
    private static double freshOverSurveyed(ProvingGround ground, Survival survival, Sampling sampling) {
        Field ticks = survival.field();
        int[] cells = Survival.evenSample(survival.measured(), REPLAYED_CELLS);
        List<List<Cell>> alone = Arrays.stream(cells)
                .mapToObj(ticks.grid()::cellAt)
                .map(List::of)
                .toList();
        List<Estimate> fresh =
                ground.measure("Measuring a random cell", alone, sampling.freshSeed(), sampling.finalRuns());
        double surveyed = Estimate.of(
                        Arrays.stream(cells).mapToDouble(ticks::at).toArray())
                .mean();
        return surveyed == 0
                ? 1
                : Estimate.of(fresh.stream().mapToDouble(Estimate::mean).toArray())
                                .mean()
                        / surveyed;
    }

    /** Rates cells by a field, where {@code sign} is 1 if higher is better and -1 if lower is. */
    private static Guess guess(String name, Field field, int sign, Analysis analysis, int[] measured, double[] ticks) {
        Candidates candidates = analysis.scores().candidates();
        int top = candidates.next(0);
        for (int index = top; index >= 0; index = candidates.next(index + 1)) {
            top = sign * field.at(index) > sign * field.at(top) ? index : top;
        }
        double[] ratings = Arrays.stream(measured)
                .mapToDouble(index -> sign * field.at(index))
                .toArray();
        return new Guess(name, Spearman.of(ratings, ticks), field.grid().cellAt(top));
    }

    private static Cell findBest(ProvingGround ground, Survival survival, List<Guess> guesses, Sampling sampling) {
        Field ticks = survival.field();
        Grid grid = ticks.grid();
        Stream<Cell> longest = Arrays.stream(survival.measured())
                .boxed()
                .sorted(Comparator.comparingDouble(index -> -ticks.at(index)))
                .limit(CONTENDERS)
                .map(grid::cellAt);
        List<List<Cell>> contenders = Stream.concat(longest, guesses.stream().map(Guess::pick))
                .distinct()
                .map(List::of)
                .toList();
        long unusedSeed = sampling.seed() + sampling.runs();
        return Race.run(ground, "Finding the best cell", contenders, unusedSeed, sampling.runs(), 5)
                .get(0)
                .get(0);
    }

    public Predictor score() {
        return predictors.get(0);
    }
}

package dev.heathold.analysis;

import dev.heathold.analysis.trial.TrialRun;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.sim.Measure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The score put to the test: how well it predicts survival, beside simpler guesses.
 *
 * @param survival what the guesses are held against
 * @param sampling how much was simulated
 * @param cells how many were measured
 * @param best the cell that holds longest, which the picks are compared with
 * @param bestHeld its measure, on seeds that nothing was chosen by
 * @param predictors the score first
 * @param timeouts those of the survival map and of the picks
 */
public record Trial(
        Survival survival,
        Sampling sampling,
        int cells,
        Cell best,
        Measure bestHeld,
        List<Predictor> predictors,
        Timeouts timeouts) {
    /**
     * One way of guessing the best cell.
     *
     * @param name the score, a model, a criterion of your own, {@code refined}, {@code farthest} or {@code random}
     * @param spearman its rank correlation with survival; NaN if it rates all cells alike, or only picks
     * @param pick its top cell; none for the random guess, whose figures are the mean over all cells
     * @param held the ticks that its pick holds
     * @param waves the waves that it holds
     * @param ofBest that as a share of the best cell's
     */
    public record Predictor(
            String name, double spearman, @Nullable Cell pick, double held, double waves, double ofBest) {}

    /** Copies the list. */
    public Trial {
        predictors = List.copyOf(predictors);
    }

    /**
     * Runs the trial. Picks are measured on seeds that nothing was chosen by.
     *
     * @param survival of the same analysis and sampling
     * @param refined whether to add the pick of a {@link RefinedRanking}
     * @throws IllegalArgumentException if the room has no candidate
     */
    public static Trial of(Analysis analysis, Survival survival, Sampling sampling, boolean refined, Workers workers) {
        if (survival.measured.indices.length == 0) {
            throw new IllegalArgumentException(
                    "no entrance reaches a free cell in the area to hold, so there is nothing to try");
        }
        return new TrialRun(analysis, survival.measured, sampling, workers).play(survival, refined);
    }

    /** Measures survival, and runs the trial without refining. */
    public static Trial of(Analysis analysis, Sampling sampling, Workers workers) {
        return of(analysis, Survival.of(analysis, sampling, workers), sampling, false, workers);
    }

    /** Returns how the score did. */
    public Predictor score() {
        return predictors.get(0);
    }
}

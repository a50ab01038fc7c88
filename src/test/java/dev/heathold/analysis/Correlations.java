package dev.heathold.analysis;

import dev.heathold.analysis.trial.Spearman;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.FlatFields;
import java.util.Arrays;

/** The one figure of a trial that needs no race. */
public final class Correlations {
    private Correlations() {}

    public static double of(Analysis analysis, Sampling sampling, Workers workers) {
        Survival survival = Survival.of(analysis, sampling, workers);
        Field score = analysis.scores(workers).field();
        return Spearman.of(
                Arrays.stream(survival.measured)
                        .mapToDouble(index -> FlatFields.at(score, index))
                        .toArray(),
                survival.waves);
    }
}

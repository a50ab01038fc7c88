package dev.heathold.tactics.scoring;

import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Rater;

/** One criterion of a score, built in or a user's own. */
public record Weighted(String key, String question, double weight, CriterionRule rule) {
    static Weighted of(Criterion criterion, Criteria builtIn, Scenario room) {
        return new Weighted(
                criterion.key(),
                criterion.question(),
                room.get(Settings.weightOf(criterion)),
                builtIn.ruleOf(criterion));
    }

    static Weighted of(Rater rater, Field ratings, FlatGrid grid) {
        return new Weighted(rater.key(), rater.question(), rater.weight(), new CriterionRule() {
            @Override
            public double rate(int index) {
                return ratings.at(index);
            }

            @Override
            public String reason(int index) {
                return rater.reason(grid.cellAt(index), rate(index));
            }
        });
    }
}

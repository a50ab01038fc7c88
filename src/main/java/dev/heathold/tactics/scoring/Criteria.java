package dev.heathold.tactics.scoring;

import dev.heathold.scenario.Criterion;

/** The rules of the built-in criteria, for one room. */
public record Criteria(
        Safety safety,
        Lane lane,
        Time time,
        Flank flank,
        Escape escape,
        Stagger stagger,
        Choke choke,
        Forecast forecast) {
    static Criteria of(Facts facts) {
        return new Criteria(
                new Safety(facts),
                new Lane(facts),
                new Time(facts),
                new Flank(facts),
                new Escape(facts),
                Stagger.of(facts),
                new Choke(facts),
                new Forecast(facts));
    }

    public CriterionRule ruleOf(Criterion criterion) {
        return switch (criterion) {
            case SAFETY -> safety;
            case LANE -> lane;
            case TIME -> time;
            case FLANK -> flank;
            case ESCAPE -> escape;
            case STAGGER -> stagger;
            case CHOKE -> choke;
            case FORECAST -> forecast;
        };
    }

    /** Takes the weights in {@link Criterion}'s order. It names each rule, since the JIT can't inline a loop over them. */
    double weightedSum(double[] weights, int index) {
        return weights[0] * safety.rate(index)
                + weights[1] * lane.rate(index)
                + weights[2] * time.rate(index)
                + weights[3] * flank.rate(index)
                + weights[4] * escape.rate(index)
                + weights[5] * stagger.rate(index)
                + weights[6] * choke.rate(index)
                + weights[7] * forecast.rate(index);
    }
}

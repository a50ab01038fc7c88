package dev.heathold.tactics;

import dev.heathold.scenario.Criterion;

/** Rates candidates by one criterion. */
interface CriterionRule {
    static CriterionRule of(Criterion criterion, Facts facts) {
        return switch (criterion) {
            case SAFETY -> new Safety(facts);
            case LANE -> new Lane(facts);
            case TIME -> new Time(facts);
            case FLANK -> new Flank(facts);
            case ESCAPE -> new Escape(facts);
            case STAGGER -> Stagger.of(facts);
            case CHOKE -> new Choke(facts);
            case FORECAST -> new Forecast(facts);
        };
    }

    /** Returns 0 to 1, on a scale that is the same on every map. */
    double rate(int index);

    /** Returns the fact behind the rating, as a short phrase. */
    String reason(int index);
}

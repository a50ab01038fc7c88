package dev.heathold.tactics;

import dev.heathold.scenario.Criterion;

/** Rates candidates by one criterion. */
interface Judge {
    static Judge of(Criterion criterion, Survey survey) {
        return switch (criterion) {
            case SAFETY -> new Safety(survey);
            case LANE -> new Lane(survey);
            case TIME -> new Time(survey);
            case FLANK -> new Flank(survey);
            case ESCAPE -> new Escape(survey);
            case STAGGER -> new Stagger(survey);
        };
    }

    /** Returns 0 to 1, on a scale that is the same on every map. */
    double rate(int index);

    /** Returns the fact behind the rating, as a short phrase. */
    String reason(int index);
}

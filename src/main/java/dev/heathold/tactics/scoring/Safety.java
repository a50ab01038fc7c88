package dev.heathold.tactics.scoring;

import java.util.Locale;

/** How low is the danger here, under the chosen model? */
record Safety(Facts facts) implements CriterionRule {
    /** The danger that rates one half. */
    private static final double HALFWAY = 0.5;

    @Override
    public double rate(int index) {
        return HALFWAY / (HALFWAY + facts.danger().at(index));
    }

    @Override
    public String reason(int index) {
        return String.format(
                Locale.ROOT,
                "%s danger is %.3f",
                facts.dangerName(),
                facts.danger().at(index));
    }
}

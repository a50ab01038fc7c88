package dev.heathold.tactics.scoring;

import java.util.Locale;

/** How many waves could the guns here shoot down in time? Open ground rates one half. */
record Forecast(Facts facts) implements CriterionRule {
    @Override
    public double rate(int index) {
        return facts.streams().forecast(index);
    }

    @Override
    public String reason(int index) {
        return String.format(
                Locale.ROOT,
                "the guns here could stop about %.2f times as many waves as on open ground",
                Forecaster.timesOpenGround(rate(index)));
    }
}

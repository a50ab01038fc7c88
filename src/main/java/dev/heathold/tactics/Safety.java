package dev.heathold.tactics;

import dev.heathold.scenario.Settings;
import java.util.Locale;

/** How low is the danger here, under the chosen model? */
record Safety(Survey survey) implements Judge {
    /** The danger that rates one half. */
    private static final double HALFWAY = 0.5;

    @Override
    public double rate(int index) {
        return HALFWAY / (HALFWAY + survey.danger().at(index));
    }

    @Override
    public String reason(int index) {
        String model = survey.scenario().get(Settings.SCORING_MODEL).key();
        return String.format(
                Locale.ROOT, "%s danger is %.3f", model, survey.danger().at(index));
    }
}

package dev.heathold.tactics;

import java.util.Locale;

/** How far must the first zombie walk? */
record Time(Survey survey) implements Judge {
    /** The walk, in cells, that rates one half. */
    private static final double HALFWAY = 50;

    @Override
    public double rate(int index) {
        double walk = survey.distance().at(index);
        return walk / (walk + HALFWAY);
    }

    @Override
    public String reason(int index) {
        return String.format(
                Locale.ROOT,
                "the first zombie walks %.1f cells",
                survey.distance().at(index));
    }
}

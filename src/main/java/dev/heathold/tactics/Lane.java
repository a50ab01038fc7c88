package dev.heathold.tactics;

import java.util.Locale;

/** For how much of their way here are zombies in sight and in range? Entrances count by strength. */
record Lane(Survey survey) implements Judge {
    /** Rates one entrance's walk under fire, from 0 to 1. */
    static double worth(double underFire, double range) {
        return range < 1 ? 0 : Math.min(1, underFire / range);
    }

    @Override
    public double rate(int index) {
        return Math.min(1, survey.streams().lane(index));
    }

    @Override
    public String reason(int index) {
        double cells = rate(index) * LaneTracer.rangeOf(survey.scenario());
        return String.format(Locale.ROOT, "zombies walk about %.1f cells under fire", cells);
    }
}

package dev.heathold.scenario.words;

import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.Locale;

/** What lengths and times are shown in: metres and seconds where a scenario has a scale, and else cells and ticks. */
public record Units(double metresPerCell, double secondsPerTick) {
    public static Units of(Scenario scenario) {
        return new Units(scenario.get(Settings.METRES_PER_CELL), scenario.get(Settings.SECONDS_PER_TICK));
    }

    public double length(double cells) {
        return metresPerCell > 0 ? cells * metresPerCell : cells;
    }

    public double time(double ticks) {
        return secondsPerTick > 0 ? ticks * secondsPerTick : ticks;
    }

    public String lengthName() {
        return metresPerCell > 0 ? "m" : "cells";
    }

    public String timeName() {
        return secondsPerTick > 0 ? "s" : "ticks";
    }

    public String lengthInWords(double cells) {
        return String.format(Locale.ROOT, "%.1f %s", length(cells), lengthName());
    }

    public String timeInWords(double ticks) {
        return String.format(Locale.ROOT, "%.1f %s", time(ticks), timeName());
    }
}

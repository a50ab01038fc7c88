package dev.heathold.tactics;

import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;

/**
 * Do the entrances' streams arrive one after the other?
 *
 * <p>Waves repeat, so an arrival time is a hand on a clock that turns once a wave. Streams that arrive together point
 * the same way, and their mean is as long as each. Streams spread evenly over the wave cancel out.
 */
record Stagger(Facts facts) implements CriterionRule {
    private static final int MARKS = 256;

    /** Below this is only the rounding of the sums. */
    private static final double NOISE = 1e-4;

    private static final float[] SINES = new float[MARKS];

    static {
        for (int mark = 0; mark < MARKS; mark++) {
            SINES[mark] = (float) StrictMath.sin(2 * Math.PI * mark / MARKS);
        }
    }

    /** Returns how many of the clock's marks go by while a zombie walks one cell. */
    static double marksPerCell(Scenario scenario) {
        double cellsPerWave = scenario.get(Settings.WAVE_EVERY) * scenario.get(Settings.ZOMBIE_SPEED);
        return cellsPerWave < 1 ? 0 : MARKS / cellsPerWave;
    }

    static float sine(int mark) {
        return SINES[mark & (MARKS - 1)];
    }

    static float cosine(int mark) {
        return sine(mark + MARKS / 4);
    }

    @Override
    public double rate(int index) {
        double rating = 1 - facts.streams().togetherness(index);
        return rating < NOISE ? 0 : rating;
    }

    @Override
    public String reason(int index) {
        double rating = rate(index);
        return rating < 0.25
                ? "a wave arrives all at once"
                : rating < 0.7 ? "the streams overlap in part" : "the streams arrive one after the other";
    }
}

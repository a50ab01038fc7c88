package dev.heathold.tactics.scoring;

/**
 * Do the entrances' streams arrive one after the other?
 *
 * <p>Waves repeat, so an arrival time is a hand on a clock that turns once a wave. Streams that arrive together point
 * the same way, and their mean is as long as each. Streams spread evenly over the wave cancel out.
 */
record Stagger(Facts facts, double regularity) implements CriterionRule {
    static final int MARKS = 256;

    /** Below this is only the rounding of the sums. */
    private static final double NOISE = 1e-4;

    private static final float[] SINES = new float[MARKS];

    static {
        for (int mark = 0; mark < MARKS; mark++) {
            SINES[mark] = (float) StrictMath.sin(2 * Math.PI * mark / MARKS);
        }
    }

    /** It fades as waves grow uneven, wait for the last kill, or come in a trickle. */
    static Stagger of(Facts facts) {
        Fight.Timing timing = facts.fight().timing();
        double trickle = facts.fight().zombies() * timing.gap() / timing.every();
        return new Stagger(
                facts,
                timing.isTimed()
                        ? (1 - timing.jitter()) * Math.max(0, 1 - timing.spread()) * Math.max(0, 1 - trickle)
                        : 0);
    }

    /** Returns how many of the clock's marks go by while a zombie walks one cell. */
    static double marksPerCell(Fight fight) {
        double cellsPerWave = fight.timing().every() * fight.speed();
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
        return rating < NOISE ? 0 : rating * regularity;
    }

    @Override
    public String reason(int index) {
        double rating = rate(index);
        return regularity < 0.5
                ? "waves come too unevenly for their timing to count much"
                : rating < 0.25
                        ? "a wave arrives all at once"
                        : rating < 0.7 ? "the streams overlap in part" : "the streams arrive one after the other";
    }
}

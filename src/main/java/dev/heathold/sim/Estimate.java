package dev.heathold.sim;

import dev.heathold.sim.runs.Statistics;

/**
 * A mean with its 95% confidence interval, by Student's t. One sample gives no spread, so its interval is the mean.
 *
 * @param mean the samples' mean
 * @param low the interval's lower end
 * @param high its upper end
 * @param bound whether it is a measurement, or only a bound since some siege behind it was cut short
 */
public record Estimate(double mean, double low, double high, Bound bound) {
    /** What a figure says of the true one. */
    public enum Bound {
        EXACT,
        AT_LEAST,
        AT_MOST,
        /** It compares two figures that were both cut short. */
        UNKNOWN
    }

    /** Makes one that is a measurement. */
    public Estimate(double mean, double low, double high) {
        this(mean, low, high, Bound.EXACT);
    }

    /** Returns the same figures as another kind of bound. */
    public Estimate as(Bound kind) {
        return new Estimate(mean, low, high, kind);
    }

    /** Returns whether the true figure may be far above it. */
    public boolean mayBeHigher() {
        return bound == Bound.AT_LEAST || bound == Bound.UNKNOWN;
    }

    /** Returns whether the true figure may be far below it. */
    public boolean mayBeLower() {
        return bound == Bound.AT_MOST || bound == Bound.UNKNOWN;
    }

    /** Returns whether neither luck nor a siege that was cut short can have put it above a value. */
    public boolean isSurelyAbove(double value) {
        return low > value && !mayBeLower();
    }

    /** Likewise, below a value. */
    public boolean isSurelyBelow(double value) {
        return high < value && !mayBeHigher();
    }

    private static final double Z = Statistics.Z;

    /** The two-sided 95% points for 1 to 5 degrees of freedom, where the series below is too coarse. */
    private static final double[] FIRST_T = {12.706205, 4.302653, 3.182446, 2.776445, 2.570582};

    /** Estimates the mean behind one or more samples. */
    public static Estimate of(double... samples) {
        if (samples.length == 0) {
            throw new IllegalArgumentException("An estimate needs at least one sample.");
        }
        double mean = Statistics.mean(samples);
        double squares = 0;
        for (double sample : samples) {
            squares += (sample - mean) * (sample - mean);
        }
        int freedom = samples.length - 1;
        double margin = freedom == 0 ? 0 : studentT(freedom) * Math.sqrt(squares / freedom / samples.length);
        return new Estimate(mean, mean - margin, mean + margin);
    }

    /** The Cornish-Fisher series, good to four digits from 6 degrees of freedom. */
    private static double studentT(int freedom) {
        if (freedom <= FIRST_T.length) {
            return FIRST_T[freedom - 1];
        }
        double z2 = Z * Z;
        double first = (z2 + 1) / 4;
        double second = ((5 * z2 + 16) * z2 + 3) / 96;
        double third = (((3 * z2 + 19) * z2 + 17) * z2 - 15) / 384;
        double fourth = ((((79 * z2 + 776) * z2 + 1482) * z2 - 1920) * z2 - 945) / 92160;
        return Z * (1 + (first + (second + (third + fourth / freedom) / freedom) / freedom) / freedom);
    }
}

package dev.heathold.sim.runs;

import dev.heathold.sim.Estimate;
import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The few estimates that results need beside a mean. */
public final class Statistics {
    /** The standard normal's two-sided 95% point. */
    public static final double Z = 1.959963984540054;

    private Statistics() {}

    /** Estimates the mean of samples that lie from 0 to some most, so that the interval does too. */
    public static Estimate within(double most, DoubleStream samples) {
        return within(most, Estimate.of(samples.toArray()));
    }

    /** Cuts an interval off at 0 and at some most. */
    static Estimate within(double most, Estimate estimate) {
        return new Estimate(
                estimate.mean(), Math.max(0, estimate.low()), Math.min(most, estimate.high()), estimate.bound());
    }

    /** Adds in order, so that every JDK gives the same bits. */
    public static double mean(double... values) {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum / values.length;
    }

    /** Returns a share with Wilson's interval. */
    public static Estimate share(int hits, int tries) {
        double rate = (double) hits / tries;
        double pull = Z * Z / tries;
        double middle = (rate + pull / 2) / (1 + pull);
        double margin = Math.sqrt(pull * rate * (1 - rate) + pull * pull / 4) / (1 + pull);
        return new Estimate(rate, hits == 0 ? 0 : middle - margin, hits == tries ? 1 : middle + margin);
    }

    /** Returns the difference of two figures that were measured in the same runs. Pairing takes their shared luck out of it. */
    public static Estimate difference(double[] first, double[] second) {
        return Estimate.of(differences(first, second));
    }

    static double[] differences(double[] first, double[] second) {
        return IntStream.range(0, first.length)
                .mapToDouble(run -> first[run] - second[run])
                .toArray();
    }

    /** Likewise, the ratio of their sums, or {@code ifNone} if the lower is 0. */
    public static Estimate ratio(double[] above, double[] below, double ifNone) {
        if (mean(below) == 0) {
            return Estimate.of(ifNone);
        }
        return within(Double.POSITIVE_INFINITY, Estimate.of(ratioTerms(above, below)));
    }

    /** Returns a term for each run, whose mean is the ratio and whose spread is its error by the delta method: both sums vary. */
    public static double[] ratioTerms(double[] above, double[] below) {
        double mean = mean(below);
        double ratio = mean(above) / mean;
        return IntStream.range(0, above.length)
                .mapToDouble(run -> ratio + (above[run] - ratio * below[run]) / mean)
                .toArray();
    }

    /** Returns, for each x, the y of the least-squares line through some points. */
    public static double[] fitted(double[] xs, double[] ys) {
        double meanX = mean(xs);
        double meanY = mean(ys);
        double covariance = mean(IntStream.range(0, xs.length)
                .mapToDouble(index -> (xs[index] - meanX) * (ys[index] - meanY))
                .toArray());
        double slope = covariance / Math.max(1e-12, variance(xs));
        return Arrays.stream(xs).map(x -> meanY + slope * (x - meanX)).toArray();
    }

    /** Returns the mean square of some values' distances from their mean. */
    public static double variance(double... values) {
        double mean = mean(values);
        return mean(Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .toArray());
    }
}

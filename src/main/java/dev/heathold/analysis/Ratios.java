package dev.heathold.analysis;

import dev.heathold.sim.Estimate;
import java.util.stream.IntStream;

/** Ratios of two figures that were measured in the same runs. */
final class Ratios {
    private Ratios() {}

    /** Returns the ratio of the sums, with an interval by the delta method, or {@code ifNone} if the lower sum is 0. */
    static Estimate of(double[] above, double[] below, double ifNone) {
        double mean = Estimate.of(below).mean();
        if (mean == 0) {
            return Estimate.of(ifNone);
        }
        double ratio = Estimate.of(above).mean() / mean;
        Estimate error = Estimate.of(IntStream.range(0, above.length)
                .mapToDouble(run -> (above[run] - ratio * below[run]) / mean)
                .toArray());
        double margin = error.high() - error.mean();
        return new Estimate(ratio, Math.max(0, ratio - margin), ratio + margin);
    }
}

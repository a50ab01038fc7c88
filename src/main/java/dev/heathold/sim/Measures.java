package dev.heathold.sim;

import dev.heathold.grid.Internal;
import java.util.List;
import java.util.stream.DoubleStream;

/** Sums runs up. */
@Internal
public final class Measures {
    private Measures() {}

    public static Measure of(List<SiegePool.Played> runs) {
        return new Measure(
                notBelowZero(runs.stream().mapToDouble(SiegePool.Played::waves)),
                notBelowZero(runs.stream().mapToDouble(run -> run.result().held())),
                runs.size(),
                count(runs, Outcome.CLEARED),
                count(runs, Outcome.TIMEOUT));
    }

    static int count(List<SiegePool.Played> runs, Outcome outcome) {
        return (int)
                runs.stream().filter(run -> run.result().outcome() == outcome).count();
    }

    /** For samples that can't be below 0, so that the interval isn't either. */
    private static Estimate notBelowZero(DoubleStream samples) {
        Estimate estimate = Estimate.of(samples.toArray());
        return new Estimate(estimate.mean(), Math.max(0, estimate.low()), estimate.high());
    }
}

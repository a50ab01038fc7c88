package dev.heathold.analysis;

import dev.heathold.sim.Measure;
import java.util.List;

/**
 * How many of the sieges behind a result reached {@code simulation.maxTicks}. Each of those understates it.
 *
 * @param count those that did
 * @param sieges all of them
 */
public record Timeouts(long count, long sieges) {
    /** Adds up the time-outs of some measures. */
    public static Timeouts of(List<Measure> measures) {
        return new Timeouts(
                measures.stream().mapToLong(Measure::timeouts).sum(),
                measures.stream().mapToLong(Measure::runs).sum());
    }

    Timeouts plus(Timeouts other) {
        return new Timeouts(count + other.count, sieges + other.sieges);
    }
}

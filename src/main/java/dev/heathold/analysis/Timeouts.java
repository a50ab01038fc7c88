package dev.heathold.analysis;

import dev.heathold.sim.Measure;
import java.util.List;

/**
 * How many of the sieges behind a result were cut short. Each of those held at least what it is credited with.
 *
 * @param count those that reached {@code simulation.maxTicks}, or were called off
 * @param neverOverrun those that were called off, since they showed no sign of ending
 * @param sieges all of them
 */
public record Timeouts(long count, long neverOverrun, long sieges) {
    /** Those of no siege. */
    public static final Timeouts NONE = new Timeouts(0, 0, 0);

    /** Adds up those of some measures. */
    public static Timeouts of(List<Measure> measures) {
        return measures.stream()
                .map(measure -> new Timeouts(measure.timeouts(), measure.neverOverrun(), measure.runs()))
                .reduce(NONE, Timeouts::plus);
    }

    /** Adds those of another result. */
    public Timeouts plus(Timeouts other) {
        return new Timeouts(count + other.count, neverOverrun + other.neverOverrun, sieges + other.sieges);
    }
}

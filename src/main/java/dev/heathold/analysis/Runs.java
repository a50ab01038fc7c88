package dev.heathold.analysis;

import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.SiegePool;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One entrant's runs, seed by seed, with no more kept of each than a measure needs. */
final class Runs {
    private final double[] waves;
    private final double[] ticks;
    private final Outcome[] outcomes;

    Runs(int count) {
        waves = new double[count];
        ticks = new double[count];
        outcomes = new Outcome[count];
    }

    /** Several threads may each set runs of their own. */
    void set(int run, SiegePool.Played played) {
        waves[run] = played.waves();
        ticks[run] = played.result().held();
        outcomes[run] = played.result().outcome();
    }

    /** Returns these runs, and after them some more. */
    Runs then(Runs more) {
        Runs all = new Runs(count() + more.count());
        copyTo(all, 0);
        more.copyTo(all, count());
        return all;
    }

    private void copyTo(Runs all, int first) {
        System.arraycopy(waves, 0, all.waves, first, count());
        System.arraycopy(ticks, 0, all.ticks, first, count());
        System.arraycopy(outcomes, 0, all.outcomes, first, count());
    }

    int count() {
        return waves.length;
    }

    double meanWaves() {
        return Estimate.of(waves).mean();
    }

    /** Returns what a {@link Batch} of the same sieges gives, bit for bit. */
    Measure measure() {
        return new Measure(
                notBelowZero(waves), notBelowZero(ticks), count(), ending(Outcome.CLEARED), ending(Outcome.TIMEOUT));
    }

    private static Estimate notBelowZero(double[] samples) {
        return Ramp.within(Double.POSITIVE_INFINITY, Arrays.stream(samples));
    }

    private int ending(Outcome outcome) {
        return (int) Arrays.stream(outcomes).filter(outcome::equals).count();
    }

    /** Returns the standard deviation of the waves, as a share of their mean. */
    double spread() {
        double mean = meanWaves();
        return Math.sqrt(Estimate.of(Arrays.stream(waves)
                                .map(held -> (held - mean) * (held - mean))
                                .toArray())
                        .mean())
                / mean;
    }

    /** Returns whether so many timed out that no gain could be seen any more. */
    boolean holdsToTheLimit() {
        return ending(Outcome.TIMEOUT) >= 0.9 * count();
    }

    /** Returns how many waves more these held than others on the same seeds. */
    Estimate wavesOver(Runs others) {
        return Estimate.of(IntStream.range(0, count())
                .mapToDouble(run -> waves[run] - others.waves[run])
                .toArray());
    }
}

package dev.heathold.sim;

import dev.heathold.sim.runs.Statistics;

/**
 * How a team did over some runs.
 *
 * @param waves the waves that it held, which is what results are compared by
 * @param ticks the ticks that it held
 * @param runs how many were played
 * @param wins how many it cleared
 * @param timeouts how many were cut short, which makes each figure a lower bound
 * @param neverOverrun how many of those were called off, since they showed no sign of ending
 */
public record Measure(Estimate waves, Estimate ticks, int runs, int wins, int timeouts, int neverOverrun) {
    /** Returns the share of runs that it cleared. */
    public double winRate() {
        return (double) wins / runs;
    }

    /** Returns that share with Wilson's interval, which is sound near 0 and 1 too. */
    public Estimate winRateEstimate() {
        return Statistics.share(wins, runs).as(waves.bound());
    }
}

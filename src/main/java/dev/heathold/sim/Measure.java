package dev.heathold.sim;

/**
 * How a team did over some runs.
 *
 * @param waves the waves that it held, which is what results are compared by
 * @param ticks the ticks that it held
 * @param runs how many were played
 * @param wins how many it cleared
 * @param timeouts how many reached {@code simulation.maxTicks}, and so understate it
 */
public record Measure(Estimate waves, Estimate ticks, int runs, int wins, int timeouts) {
    /** Returns the share of runs that it cleared. */
    public double winRate() {
        return (double) wins / runs;
    }
}

package dev.heathold.analysis;

import dev.heathold.sim.Batch;

/**
 * How much to simulate.
 *
 * @param runs seeds for each cell or team, counted up from {@code seed}
 * @param cells the most cells that a survival map measures; with more candidates, it takes an even sample
 */
public record Sampling(long seed, int runs, int cells) {
    public static final int ALL_CELLS = Integer.MAX_VALUE;
    public static final Sampling DEFAULT = new Sampling(1, 20, ALL_CELLS);

    /** Far from any seed that a search used, so that a reported figure owes nothing to the luck that won it. */
    private static final long FRESH_SEEDS = 1_000_000_000L;

    public long freshSeed() {
        return seed + FRESH_SEEDS;
    }

    /** Returns the runs of a race's first round, which only has to weed out plain losers. */
    int firstRound() {
        return (2 * runs + 4) / 5;
    }

    /** Returns the runs on fresh seeds that a search's result is measured by. */
    public int finalRuns() {
        return Math.min(10 * runs, Batch.MAX_RUNS);
    }
}

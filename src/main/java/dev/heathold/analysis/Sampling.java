package dev.heathold.analysis;

import dev.heathold.sim.Batch;

/**
 * How much to simulate.
 *
 * @param seed the first seed
 * @param runs seeds for each cell or team, counted up from {@code seed}
 * @param cells the most cells that a survival map measures; with more candidates, it takes an even sample
 * @param effort how hard to search for where to stand
 */
public record Sampling(long seed, int runs, int cells, Effort effort) {
    /** How hard to search for where to stand. */
    public enum Effort {
        /** Where a team has to be placed before it is besieged, the score alone places it. */
        QUICK,
        /** Sieges decide, within a fixed budget of work. */
        USUAL,
        /** Likewise, within five times that. */
        REFINED
    }

    /** No limit on the cells. */
    public static final int ALL_CELLS = Integer.MAX_VALUE;

    /** 20 runs from seed 1, on every cell. */
    public static final Sampling DEFAULT = new Sampling(1, 20, ALL_CELLS);

    /** Far from any seed that a search used, so that a reported figure owes nothing to the luck that won it. */
    private static final long FRESH_SEEDS = 1_000_000_000L;

    /** Refuses counts out of range. */
    public Sampling {
        if (runs < 1 || runs > Batch.MAX_RUNS || cells < 1) {
            throw new IllegalArgumentException("runs must be from 1 to " + Batch.MAX_RUNS
                    + " and cells at least 1, not " + runs + " and " + cells);
        }
    }

    /** Makes one that searches as usual. */
    public Sampling(long seed, int runs, int cells) {
        this(seed, runs, cells, Effort.USUAL);
    }

    /** Returns a copy that searches harder, or less hard. */
    public Sampling with(Effort newEffort) {
        return new Sampling(seed, runs, cells, newEffort);
    }

    /** Returns so many runs from seed 1, on every cell. */
    public static Sampling ofRuns(int runs) {
        return new Sampling(1, runs, ALL_CELLS);
    }

    /** Returns the first of some other seeds, for a result that was picked by sieges on these. */
    public long freshSeed() {
        return seed + FRESH_SEEDS;
    }

    /** Returns the runs that a search's result is measured by. */
    public int finalRuns() {
        return Math.min(10 * runs, Batch.MAX_RUNS);
    }
}

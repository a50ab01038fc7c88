package dev.heathold.analysis;

import dev.heathold.grid.Internal;
import dev.heathold.scenario.Scenario;

/** When a job is long enough to be worth a word before it starts. */
@Internal
public final class Costs {
    /** A survival map that takes more sieges than this is worth the offer of a sample. */
    public static final long MANY_SIEGES = 200_000;

    /** A sample that shows a map's shape, and gives a correlation to about 0.03. */
    private static final int SUGGESTED_SAMPLE = 1000;

    /** Cells times entrances: some seconds' work. */
    private static final long MANY_LANES = 30_000_000;

    private Costs() {}

    /** Returns a sample that takes a tenth of these sieges, or less. */
    public static int suggestedSample(long sieges, Sampling sampling) {
        return (int) Math.min(SUGGESTED_SAMPLE, Math.max(1, sieges / sampling.runs() / 10));
    }

    public static boolean isSlowToRank(Scenario room) {
        return (long) room.grid().width()
                        * room.grid().height()
                        * room.activeEntrances().size()
                > MANY_LANES;
    }
}

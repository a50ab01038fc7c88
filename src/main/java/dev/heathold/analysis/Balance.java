package dev.heathold.analysis;

import dev.heathold.analysis.balance.BalanceSearch;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Measure;
import java.util.List;

/**
 * The value of one key at which a team's result hits a target.
 *
 * @param key what was varied, as in a {@link Variation}
 * @param target what was aimed at
 * @param value the value that came nearest, as a person types it
 * @param confirmed how the team does with it, on seeds that the search didn't use
 * @param finding whether that hit the target, and if not, why
 * @param monotone false if the result clearly both rises and falls over the range, so that other values may hit it too
 * @param probes every value that was tried, from the lowest
 * @param balanced the room with that value, and its team
 * @param sampling the first seed, and the least that was simulated
 */
public record Balance(
        String key,
        Target target,
        String value,
        Measure confirmed,
        Finding finding,
        boolean monotone,
        List<Probe> probes,
        Scenario balanced,
        Sampling sampling) {
    /** How a search ended. */
    public enum Finding {
        /** The value hits the target. */
        HIT,
        /** Every value that was tried gives less. */
        ALL_BELOW,
        /** Every value that was tried gives more. */
        ALL_ABOVE,
        /** The result jumps past the target from one value to the next. */
        JUMPS,
        /** The value hit the target in the search, but not on fresh seeds. More runs would settle it. */
        UNCONFIRMED,
        /** Sieges were cut short, and had they gone on the answer might be another. */
        CUT_SHORT
    }

    /**
     * A value that was tried.
     *
     * @param value as a person types it
     * @param measure how the team did
     */
    public record Probe(String value, Measure measure) {}

    /** Copies the list. */
    public Balance {
        probes = List.copyOf(probes);
    }

    /**
     * Searches from a variation's lowest value to its highest. The team is placed once, as in a {@link Sweep}.
     *
     * @throws IllegalArgumentException if the key doesn't take those numbers, or a win rate is asked of an endless siege
     */
    public static Balance of(Analysis room, Variation range, Target target, Sampling sampling, Workers workers) {
        return new BalanceSearch(room, range, target, sampling, workers).run();
    }

    /** Returns about what {@link #of} takes, and refuses what it would refuse. */
    public static Workload workload(Analysis room, Variation range, Target target, Sampling sampling, Workers workers) {
        return new BalanceSearch(room, range, target, sampling, workers).workload();
    }

    /** Returns the time-outs among the runs that confirmed the value. */
    public Timeouts timeouts() {
        return Timeouts.of(List.of(confirmed));
    }
}

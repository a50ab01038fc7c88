package dev.heathold.analysis;

import dev.heathold.analysis.places.CellSearch;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Measure;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.util.List;

/**
 * Hold positions in the order of the waves that a lone defender really holds them.
 *
 * @param positions best first
 * @param held each position's measure, on seeds that the search didn't use
 * @param tiers for each position, from 1. One that is within noise of its tier's first position is in that tier
 * @param sampling how much was simulated
 */
public record RefinedRanking(List<Position> positions, List<Measure> held, List<Integer> tiers, Sampling sampling) {
    /** Copies the lists. */
    public RefinedRanking {
        positions = List.copyOf(positions);
        held = List.copyOf(held);
        tiers = List.copyOf(tiers);
    }

    /**
     * Finds up to {@code limit} cells that stand {@code spacing} apart, within a fixed budget of work. Where that pays
     * for fewer, the list is shorter; where it doesn't pay for one siege, it is empty.
     */
    public static RefinedRanking of(Analysis analysis, int limit, double spacing, Sampling sampling, Workers workers) {
        return new CellSearch(analysis, sampling, workers).spaced(limit, spacing);
    }

    /** As above, with the scenario's spacing. */
    public static RefinedRanking of(Analysis analysis, int limit, Sampling sampling, Workers workers) {
        return of(analysis, limit, analysis.scenario().get(Settings.SPACING), sampling, workers);
    }

    /** As above, with one winner at most for each of the score's {@link Scores#distinct distinct} places. */
    public static RefinedRanking distinct(Analysis analysis, int limit, Sampling sampling, Workers workers) {
        return new CellSearch(analysis, sampling, workers)
                .distinct(limit, analysis.scenario().get(Settings.SPACING));
    }

    /** Returns the time-outs among the runs that the positions were measured by. */
    public Timeouts timeouts() {
        return Timeouts.of(held);
    }
}

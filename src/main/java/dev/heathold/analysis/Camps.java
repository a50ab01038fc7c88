package dev.heathold.analysis;

import dev.heathold.analysis.places.BestPlace;
import dev.heathold.grid.Workers;
import dev.heathold.sim.Estimate;
import dev.heathold.tactics.Lineup;
import java.util.List;

/**
 * Where players will camp: each zone's best team.
 *
 * @param zones the map as it was cut
 * @param ranked best first. A zone that players can't get to, that no entrance reaches, or that the team doesn't fit in, has none
 * @param dominance how many times the second one's waves the first holds; 1 if there is no second
 */
public record Camps(Zones zones, List<Camp> ranked, Estimate dominance) {
    /** A lead of less than this may come from how well each zone happened to be searched. */
    public static final double DOMINANT = 1.1;

    /** Copies the list. */
    public Camps {
        ranked = List.copyOf(ranked);
    }

    /**
     * Makes the search of a {@link RefinedTeam}, so the best camp is that team, with the same figure.
     *
     * @throws IllegalArgumentException if the room has too few candidates
     */
    public static Camps of(Analysis analysis, Lineup lineup, Sampling sampling, Workers workers) {
        return BestPlace.measured(analysis, lineup, sampling, sampling.finalRuns(), 0, workers)
                .camps();
    }

    /** Returns the one that holds longest. */
    public Camp best() {
        return ranked.get(0);
    }

    /** Returns whether the best zone is more than half the players' ground, and so no spot that players could be tempted out of. */
    public boolean isMostOfTheMap() {
        return zones.shareOfGround(best().zone()) > 0.5;
    }

    /** Returns whether the best zone leads by {@value #DOMINANT} times or more and by more than luck, without being most of the map. */
    public boolean isDominated() {
        return dominance.mean() >= DOMINANT
                && dominance.isSurelyAbove(1)
                && best().held().runs() > 1
                && !isMostOfTheMap();
    }
}

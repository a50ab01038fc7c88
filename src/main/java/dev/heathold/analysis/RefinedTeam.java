package dev.heathold.analysis;

import dev.heathold.analysis.places.BestPlace;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Measure;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Team;
import dev.heathold.tactics.teams.Huddles;
import java.util.List;

/**
 * The best place that sieges found for a team. Both measures are on the sampling's own seeds, which no race used.
 *
 * @param team its cells, in the lineup's order
 * @param manned the room with the team in it, just as it was measured
 * @param held how it does in an endless siege
 * @param unrefinedHeld how the team chosen without simulation does
 * @param sampling how much was simulated
 */
public record RefinedTeam(Team team, Scenario manned, Measure held, Measure unrefinedHeld, Sampling sampling) {
    /**
     * Searches within a fixed budget of work. The team never holds less than the score's, or than the room's own.
     *
     * @throws IllegalArgumentException if the room has too few candidates
     */
    public static RefinedTeam of(Analysis analysis, Lineup lineup, Sampling sampling, Workers workers) {
        BestPlace found = BestPlace.measured(analysis, lineup, sampling, sampling.finalRuns(), 0, workers);
        Runs best = found.finals().best().runs();
        Runs unrefined = found.best().equals(found.start())
                ? best
                : new Search(sampling, workers)
                        .ofTeams(analysis, lineup)
                        .measureOne("Measuring the score's team", found.start(), best.count());
        return new RefinedTeam(
                Huddles.forLineup(analysis.scores(workers), lineup, Scheduler.of(workers))
                        .describe(found.best()),
                lineup.manned(found.best()),
                best.measure(),
                unrefined.measure(),
                sampling);
    }

    /** As above, for so many of the room's own defenders: see {@link Lineup#of}. */
    public static RefinedTeam of(Analysis analysis, int size, Sampling sampling, Workers workers) {
        return of(analysis, Lineup.of(analysis.scenario(), size), sampling, workers);
    }

    /** Returns the time-outs among the runs that the team was measured by. */
    public Timeouts timeouts() {
        return Timeouts.of(List.of(held, unrefinedHeld));
    }
}

package dev.heathold.analysis;

import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Search;
import dev.heathold.analysis.team.TeamSearch;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Crew;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Measure;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Team;
import dev.heathold.tactics.teams.Huddles;
import java.util.List;

/**
 * A team improved by simulation. Both measures are on the same seeds, which the search didn't use.
 *
 * @param team its cells, in the lineup's order
 * @param manned the room with the team in it, just as it was measured
 * @param held how it does in an endless siege
 * @param unrefinedHeld how the team chosen without simulation does
 * @param sampling how much was simulated
 */
public record RefinedTeam(Team team, Scenario manned, Measure held, Measure unrefinedHeld, Sampling sampling) {
    /**
     * Races many huddles, then moves the winners' members about while that helps.
     *
     * @throws IllegalArgumentException if the room has too few candidates
     */
    public static RefinedTeam of(Analysis analysis, Lineup lineup, Sampling sampling, Workers workers) {
        Huddles huddles = Huddles.forLineup(analysis.scores(workers), lineup, Crew.of(workers));
        Contest<List<Cell>> contest = new Search(sampling, workers).ofTeams(analysis, lineup);
        List<Cell> unrefined = huddles.best(1).get(0);
        List<Cell> best = new TeamSearch(huddles, contest, sampling).improveOn(unrefined, huddles.atLandmarks());
        List<Runs> fresh = contest.confirm("Measuring", List.of(best, unrefined));
        return new RefinedTeam(
                huddles.describe(best),
                lineup.manned(best),
                fresh.get(0).measure(),
                fresh.get(1).measure(),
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

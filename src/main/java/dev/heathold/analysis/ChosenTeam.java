package dev.heathold.analysis;

import dev.heathold.grid.Internal;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.util.Optional;

/**
 * A team, and the room with it in place.
 *
 * @param scores the room's as it was given
 * @param asManned the room's with the team in it, whose pooled fire the forecast reads
 * @param refined how it did in simulation, if it was refined
 */
@Internal
public record ChosenTeam(Scores scores, Scores asManned, Team team, Scenario manned, Optional<RefinedTeam> refined) {
    /** Chooses a team, and refines it if told how much to simulate. */
    public static ChosenTeam of(Analysis analysis, Lineup lineup, Optional<Sampling> refining, Workers workers) {
        Scores scores = analysis.scores(workers);
        Optional<RefinedTeam> refined = refining.map(sampling -> RefinedTeam.of(analysis, lineup, sampling, workers));
        Team team = refined.map(RefinedTeam::team).orElseGet(() -> lineup.choose(scores, workers));
        Scenario manned = lineup.manned(team.cells());
        return new ChosenTeam(scores, analysis.then(manned).scores(workers), team, manned, refined);
    }
}

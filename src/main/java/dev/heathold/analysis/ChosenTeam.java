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
 * @param refined how it did in simulation, if it was refined
 */
@Internal
public record ChosenTeam(Scores scores, Team team, Scenario manned, Optional<RefinedTeam> refined) {
    /** Chooses a team, and refines it if told how much to simulate. */
    public static ChosenTeam of(Analysis analysis, Lineup lineup, Optional<Sampling> refining, Workers workers) {
        Scores scores = analysis.scores(workers);
        Optional<RefinedTeam> refined = refining.map(sampling -> RefinedTeam.of(analysis, lineup, sampling, workers));
        Team team = refined.map(RefinedTeam::team).orElseGet(() -> lineup.choose(scores, workers));
        return new ChosenTeam(scores, team, lineup.manned(team.cells()), refined);
    }
}

package dev.heathold.analysis.places;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Lineup;
import java.util.OptionalInt;

/** Whom a room is judged for. Wherever a team is meant it is the same one: of the size asked for, else the room's own, else four. */
public final class Manning {
    public static final int USUAL_TEAM = 4;

    private Manning() {}

    /** Returns whether the room's own team is the one that is meant, where it stands. */
    public static boolean keepsTeam(Scenario room, OptionalInt size) {
        int own = Lineup.fightersOf(room).size();
        return own > 0 && size.orElse(own) == own;
    }

    /** Where the usual four don't fit, there are fewer. */
    public static Lineup lineup(Analysis analysis, OptionalInt size, Workers workers) {
        Scenario room = analysis.scenario();
        int own = Lineup.fightersOf(room).size();
        return Lineup.of(
                room,
                size.orElseGet(() -> own > 0
                        ? own
                        : Math.max(
                                1,
                                Math.min(
                                        USUAL_TEAM,
                                        analysis.scores(workers).candidateCount()
                                                - room.defenders().size()))));
    }

    /**
     * Returns the room with that team in it. One that has to be placed stands where the usual search puts it, whatever
     * seeds it is then besieged on, so that any run of a batch can be played again alone.
     *
     * @throws IllegalArgumentException if it has too few cells for them
     */
    public static Analysis manned(Analysis analysis, OptionalInt size, Sampling.Effort effort, Workers workers) {
        Scenario room = analysis.scenario();
        return keepsTeam(room, size)
                ? analysis
                : analysis.then(placed(analysis, lineup(analysis, size, workers), effort, workers));
    }

    public static Scenario placed(Analysis analysis, Lineup lineup, Sampling.Effort effort, Workers workers) {
        return lineup.manned(
                effort == Sampling.Effort.QUICK
                        ? lineup.choose(analysis.scores(workers), workers).cells()
                        : BestPlace.of(analysis, lineup, Sampling.DEFAULT.with(effort), 0, workers)
                                .best());
    }
}

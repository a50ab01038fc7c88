package dev.heathold.analysis.places;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Lineup;
import java.util.Optional;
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
        return keepsTeam(analysis.scenario(), size)
                ? analysis
                : analysis.then(placed(analysis, size, searchFor(effort), workers));
    }

    /** As above, for the room's own team or the usual one. */
    public static Analysis manned(Analysis analysis, Sampling.Effort effort, Workers workers) {
        return manned(analysis, OptionalInt.empty(), effort, workers);
    }

    /** Returns what the usual search simulates, or nothing where the score alone decides. */
    public static Optional<Sampling> searchFor(Sampling.Effort effort) {
        return effort == Sampling.Effort.QUICK ? Optional.empty() : Optional.of(Sampling.DEFAULT.with(effort));
    }

    /** Returns the room with that team placed afresh. */
    public static Scenario placed(Analysis analysis, OptionalInt size, Optional<Sampling> search, Workers workers) {
        Lineup lineup = lineup(analysis, size, workers);
        return lineup.manned(
                search.isPresent()
                        ? BestPlace.of(analysis, lineup, search.get(), 0, workers)
                                .best()
                        : lineup.choose(analysis.scores(workers), workers).cells());
    }
}

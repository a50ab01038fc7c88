package dev.heathold.analysis.search;

import dev.heathold.analysis.Analysis;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Scores;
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

    public static Lineup lineup(Scenario room, OptionalInt size) {
        int own = Lineup.fightersOf(room).size();
        return Lineup.of(room, size.orElse(own > 0 ? own : USUAL_TEAM));
    }

    /**
     * Returns the room with that team in it. One that has to be placed stands on the cells that the score picks, and where the
     * usual four don't fit there are fewer.
     *
     * @throws IllegalArgumentException if it has too few cells for them
     */
    public static Analysis manned(Analysis analysis, OptionalInt size, Workers workers) {
        Scenario room = analysis.scenario();
        if (size.isEmpty() ? !room.defenders().isEmpty() : keepsTeam(room, size)) {
            return analysis;
        }
        Scores scores = analysis.scores(workers);
        Lineup lineup = Lineup.of(room, size.orElse(Math.max(1, Math.min(USUAL_TEAM, scores.candidateCount()))));
        return analysis.then(lineup.manned(lineup.choose(scores, workers).cells()));
    }
}

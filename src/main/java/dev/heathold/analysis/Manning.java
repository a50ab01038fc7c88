package dev.heathold.analysis;

import dev.heathold.grid.Internal;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Lineup;
import java.util.List;

/** Puts a team in a room once, so that what is then compared is the room and not the choice of cells. */
@Internal
public final class Manning {
    private Manning() {}

    /**
     * Returns the room with a team of this size on the cells that the score picks.
     *
     * @throws IllegalArgumentException if it has too few cells for them
     */
    public static Analysis withTeam(Analysis room, int size, Workers workers) {
        Lineup lineup = Lineup.of(room.scenario(), size);
        return room.then(
                lineup.manned(lineup.choose(room.scores(workers), workers).cells()));
    }

    /** Returns the room as {@code simulate} plays it. */
    public static Analysis asSimulated(Analysis room, Workers workers) {
        return room.then(room.manned(workers)
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no defender, and no entrance reaches a cell to put one on")));
    }

    /** Returns the defenders that a team's size counts: all but the vital ones, unless all are. */
    public static List<Defender> fighters(Scenario room) {
        return room.defenders().stream()
                .filter(defender -> room.get(Settings.DEFENDER_VITAL)
                        || !room.settingsOf(defender).get(Settings.DEFENDER_VITAL))
                .toList();
    }
}

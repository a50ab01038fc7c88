package dev.heathold.sim.tick;

import dev.heathold.grid.Cell;
import dev.heathold.grid.work.Memo;
import dev.heathold.grid.world.WalkTable;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.util.List;

/** What all the sieges of one room share, on any thread. Each part is worked out when first asked for. */
public record Commons(
        Scenario room, Memo<List<Cell>> bestCells, Memo<WalkTable> zombieWalks, Memo<WalkTable> defenderWalks) {
    private static final int POSITIONS = 24;

    public static Commons of(Scenario room) {
        return new Commons(room, new Memo<>(), new Memo<>(), new Memo<>());
    }

    /** Returns the best cells to hold. A search plays many teams in one room, so they are scored for none. */
    List<Cell> positions() {
        return bestCells.get(() -> Scores.of(room.withTeam(List.of())).ranking(POSITIONS).stream()
                .map(Position::cell)
                .toList());
    }
}
